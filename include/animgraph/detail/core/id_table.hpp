// What state ids and parameter ids point at.
#pragma once

#include <cstdint>
#include <forward_list>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/name_table.hpp"

namespace animgraph::detail {

struct Parameter;

// Its address is that of no graph, and not null.
inline constexpr char kNoGraph = 0;

// One name of one graph id. Each load fills the entry in again, which is how ids survive a reload.
struct IdEntry {
  const void*
      graph;    // the loaded graph that has the name; while there is none, the entry itself, which matches no graph
  Index index;  // of the state or parameter in that graph
  std::string_view name;

  // Copies of what the hot calls would otherwise reach through the graph.
  const Parameter* parameter = nullptr;
  const std::uint64_t* allowed_sources = nullptr;  // of a state: a bit for each state with a transition to it
  const void* listed_target_of = &kNoGraph;        // `graph` again, if a request for the state needs only that bit
};

inline constexpr IdEntry kNoId{&kNoId, kNoIndex, {}};

// Every state name, or parameter name, that one graph id has ever had.
class IdTable {
 public:
  // Gives the entries of `names`, which the manager must keep. Ids of all other names are refused from now on.
  std::vector<IdEntry*> Assign(const void* graph, const NameTable& names) {
    for (IdEntry& entry : storage_) entry = {&entry, kNoIndex, entry.name};
    std::vector<IdEntry*> assigned(names.size());
    for (Index index = 0; index < names.size(); ++index) {
      const Index slot = known_.Add(names[index]);
      if (slot == entries_.size()) entries_.push_back(&storage_.emplace_front());
      *entries_[slot] = {graph, index, names[index]};
      assigned[index] = entries_[slot];
    }
    return assigned;
  }

 private:
  NameTable known_;
  std::vector<IdEntry*> entries_;  // by index in `known_`
  std::forward_list<IdEntry> storage_;
};

}  // namespace animgraph::detail
