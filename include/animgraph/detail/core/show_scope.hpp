// Lets asserts tell whether a call comes from inside the game's `Show`, while other threads may make the same call.
#pragma once

#include <utility>

namespace animgraph::detail {

// Lives while this thread updates some animators, and so may call `Show`. Scopes nest if `Show` updates another system.
class ShowScope {
 public:
  ShowScope(const void* system, const void* manager)
      : system_(system), manager_(manager), outer_(std::exchange(Innermost(), this)) {}
  ShowScope(const ShowScope&) = delete;
  ShowScope& operator=(const ShowScope&) = delete;
  ~ShowScope() { Innermost() = outer_; }

  static bool IsOpenFor(const void* system_or_manager) {
    const ShowScope* scope = Innermost();
    while (scope != nullptr && scope->system_ != system_or_manager && scope->manager_ != system_or_manager)
      scope = scope->outer_;
    return scope != nullptr;
  }

 private:
  static const ShowScope*& Innermost() {
    static thread_local const ShowScope* innermost = nullptr;
    return innermost;
  }

  const void* system_;
  const void* manager_;
  const ShowScope* outer_;
};

}  // namespace animgraph::detail
