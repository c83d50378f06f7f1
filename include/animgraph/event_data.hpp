// The `data` of an event or of a clip.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <variant>

#include "animgraph/detail/core/access.hpp"
#include "animgraph/name.hpp"

namespace animgraph {

// Numbers, bools and texts by key. It is cheap to copy, and it and its texts are good as long as the manager, whatever
// is reloaded. No member allocates, and a look-up is O(entries).
class EventData {
 public:
  using Value = std::variant<bool, double, std::string_view>;

  struct Entry {
    std::string_view key{};
    Value value{};
  };

  EventData() = default;

  // Each gives the fallback if the key is absent, or holds another type.
  double Number(const Name auto& key, double fallback = 0) const { return Get(key, fallback); }
  bool Boolean(const Name auto& key, bool fallback = false) const { return Get(key, fallback); }
  std::string_view Text(const Name auto& key, std::string_view fallback = {}) const { return Get(key, fallback); }

  // Null if the key is absent.
  const Value* Find(const Name auto& key) const {
    for (const Entry& entry : entries_) {
      if (key == entry.key) return &entry.value;
    }
    return nullptr;
  }

  // The entries, in byte order of their keys.
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }
  std::size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }

 private:
  friend detail::Access;
  explicit EventData(std::span<const Entry> entries) : entries_(entries) {}

  template <class T>
  T Get(const Name auto& key, T fallback) const {
    const T* value = std::get_if<T>(Find(key));
    return value != nullptr ? *value : fallback;
  }

  std::span<const Entry> entries_;
};

}  // namespace animgraph
