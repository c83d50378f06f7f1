// Interning: names to dense indexes, and the storage that keeps their text alive.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/hints.hpp"
#include "animgraph/name.hpp"

namespace animgraph::detail {

using Index = std::uint32_t;
inline constexpr Index kNoIndex = ~Index{0};

template <class Container>
constexpr Index CountOf(const Container& container) {
  return static_cast<Index>(container.size());
}

// Numbers names in order of arrival; look-ups are O(1). The text must outlive the table.
class NameTable {
 public:
  NameTable() { Rebuild(2); }

  Index size() const { return CountOf(names_); }
  const std::vector<std::string_view>& names() const { return names_; }
  const std::string_view& operator[](Index index) const { return names_[index]; }

  ANIMGRAPH_DETAIL_INLINE Index Find(HashedName name) const {
    return Probe(name.key(), [](Index) { return true; });
  }

  ANIMGRAPH_DETAIL_INLINE Index Find(std::string_view name) const {
    return Probe(KeyOf(name), [&](Index index) { return name.size() <= kExactKeyBytes || names_[index] == name; });
  }

  // The name's index, new or old.
  Index Add(std::string_view name) {
    if (const Index index = Find(name); index != kNoIndex) return index;
    names_.push_back(name);
    if (names_.size() * 2 > slots_.size()) {
      Rebuild(slots_.size() * 4);
    } else {
      Place(size() - 1);
    }
    return size() - 1;
  }

  // Looks for a hash without collisions, so that a look-up takes no unpredictable branch.
  void Perfect() {
    constexpr std::size_t kMostNames = 64;  // with more, luck runs out
    constexpr int kAttempts = 32;
    if (names_.size() > kMostNames) return;
    const std::size_t slot_count = std::bit_ceil(names_.size() * (4 + names_.size() / 4) + 2);
    for (int attempt = 0; attempt < kAttempts && !Rebuild(slot_count); ++attempt) multiplier_ = Mix(multiplier_) | 1;
    Rebuild(slot_count);
  }

 private:
  static constexpr std::uint64_t kFreeKey = std::uint64_t{0x7F} << 56;  // no name has it

  struct Slot {
    std::uint64_t key = kFreeKey;
    Index index = kNoIndex;
  };

  std::size_t HomeOf(std::uint64_t key) const { return static_cast<std::size_t>((key * multiplier_) >> shift_); }

  template <class Confirm>
  ANIMGRAPH_DETAIL_INLINE Index Probe(std::uint64_t key, Confirm confirm) const {
    for (std::size_t at = HomeOf(key);; at = (at + 1) & (slots_.size() - 1)) {
      const Slot& slot = slots_[at];
      if (slot.key == key && confirm(slot.index)) [[likely]] {
        return slot.index;
      }
      if (slot.key == kFreeKey) return kNoIndex;
    }
  }

  // True if the name got its home slot.
  bool Place(Index index) {
    const std::uint64_t key = KeyOf(names_[index]);
    std::size_t at = HomeOf(key);
    while (slots_[at].key != kFreeKey) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = {key, index};
    return at == HomeOf(key);
  }

  bool Rebuild(std::size_t slot_count) {
    slots_.assign(slot_count, Slot{});
    shift_ = 64 - std::countr_zero(slot_count);
    bool perfect = true;
    for (Index index = 0; index < size(); ++index) perfect = Place(index) && perfect;
    return perfect;
  }

  std::vector<Slot> slots_;
  std::uint64_t multiplier_ = 0x9E3779B97F4A7C15;
  int shift_ = 0;
  std::vector<std::string_view> names_;
};

// Owns one zero-terminated copy of each name, at an address that never changes.
class NamePool {
 public:
  NamePool() = default;
  NamePool(const NamePool&) = delete;
  NamePool& operator=(const NamePool&) = delete;

  std::string_view Keep(std::string_view name) {
    const Index index = table_.Find(name);
    return table_[index != kNoIndex ? index : table_.Add(texts_.emplace_front(name))];
  }

  // Empty if it has no such name.
  std::string_view Find(HashedName name) const {
    const Index index = table_.Find(name);
    return index != kNoIndex ? table_[index] : std::string_view{};
  }

 private:
  std::forward_list<std::string> texts_;
  NameTable table_;
};

}  // namespace animgraph::detail
