// What state ids and parameter ids point at.
#pragma once

#include <cstdint>
#include <forward_list>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/name_table.hpp"

namespace animgraph::detail {

struct Parameter;

// What an id points at. Loading a graph aims its entries at it, which is how ids survive a reload.
struct IdEntry {
  const void* owner;  // the loaded graph; the entry itself while no graph has the name
  Index index;
  std::string_view name;

  // A short cut for the setter, if it names a number with at most four comparisons.
  const Parameter* small_number = nullptr;
  const void* small_number_owner = nullptr;  // `owner` if so, else the entry itself

  const std::uint64_t* sources = nullptr;  // of a state: its row of the graph's bit matrix
};

inline constexpr IdEntry kNoId{&kNoId, kNoIndex, {}, nullptr, &kNoId};

// Every state name, or parameter name, that one graph id has ever had.
class IdTable {
 public:
  // `names` must be kept by the manager. Ids of all other names are refused from now on.
  std::vector<IdEntry*> AimAt(const void* owner, const NameTable& names) {
    for (IdEntry& entry : storage_) entry = {&entry, kNoIndex, entry.name, nullptr, &entry};
    std::vector<IdEntry*> aimed(names.size());
    for (Index index = 0; index < names.size(); ++index) {
      const Index slot = known_.Add(names[index]);
      if (slot == entries_.size()) entries_.push_back(&storage_.emplace_front());
      *entries_[slot] = {owner, index, names[index], nullptr, entries_[slot]};
      aimed[index] = entries_[slot];
    }
    return aimed;
  }

 private:
  NameTable known_;
  std::vector<IdEntry*> entries_;
  std::forward_list<IdEntry> storage_;
};

}  // namespace animgraph::detail
