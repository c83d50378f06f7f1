// A group of a loaded graph, for editors and tools. Like the other views, it is good until the next load or unload.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/source_place.hpp"

namespace animgraph {

class GroupView {
 public:
  struct Entry {
    std::string_view to{};         // a state or a group
    std::string_view condition{};  // as written; empty for the last
  };

  std::string_view name() const { return graph_->state_names[index_]; }

  // The group that it lies in; empty for none.
  std::string_view parent() const {
    return data().parent == detail::kNoIndex ? std::string_view{} : graph_->state_names[data().parent];
  }

  // Those inside it at any depth, in file order. A junction has none.
  std::span<const std::string_view> state_names() const {
    return graph_->NamesOfStates().subspan(data().first_state, data().end_state - data().first_state);
  }

  // If it has no `entry`, the first of its `states`. It allocates.
  std::vector<Entry> Entries() const {
    std::vector<Entry> entries;
    for (const detail::GroupEntry& entry : data().entry)
      entries.push_back({graph_->state_names[entry.target], graph_->logic.TextOf(entry.condition)});
    return entries;
  }

  // Of its `name`.
  SourcePlace place() const { return detail::Access::Make<SourcePlace>(graph_->sources, data().at); }

 private:
  friend detail::Access;
  GroupView(const detail::GraphData& graph, detail::Index index) : graph_(&graph), index_(index) {}

  const detail::Group& data() const { return graph_->GroupAt(index_); }

  const detail::GraphData* graph_;
  detail::Index index_;
};

}  // namespace animgraph
