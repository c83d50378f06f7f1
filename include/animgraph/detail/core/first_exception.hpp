// Carries an exception of the game's past work that must not be left half done.
#pragma once

#include <exception>
#include <utility>

#include "animgraph/detail/core/hints.hpp"

namespace animgraph::detail {

class FirstException {
 public:
  // Calls `action()`, and keeps what it throws, unless one is kept already.
  template <class Action>
  ANIMGRAPH_DETAIL_INLINE void Around(const Action& action) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
      action();
    } catch (...) {
      KeepCurrent();
    }
#else
    action();
#endif
  }

  // Leaves `later` without one.
  void TakeFrom(FirstException& later) {
    std::exception_ptr taken = std::exchange(later.kept_, nullptr);
    if (!kept_) kept_ = std::move(taken);
  }

  void Rethrow() {
    if (kept_) std::rethrow_exception(std::exchange(kept_, nullptr));
  }

 private:
  ANIMGRAPH_DETAIL_NOINLINE void KeepCurrent() {
    if (!kept_) kept_ = std::current_exception();
  }

  std::exception_ptr kept_;
};

}  // namespace animgraph::detail
