// A loaded graph of states.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/detail/compile/graph/lookup.hpp"
#include "animgraph/graph_views.hpp"
#include "animgraph/group_view.hpp"
#include "animgraph/ids.hpp"
#include "animgraph/name.hpp"

namespace animgraph {

// Where a direction's name points, for SetDirection with a vector: `ne` and `up-right` give 1,-1, with y down. A name
// that is no such word gives 0,0.
constexpr Point VectorOfDirection(std::string_view name) { return detail::CompassVector(name); }

// Owned by the manager. A pointer to it is good until the next load or unload; its ids and names stay good.
class Graph {
 public:
  std::string_view id() const { return data_.id; }

  // What its file says. A binding may run the conditions of a graph that does not ask for it.
  bool automatic() const { return data_.automatic; }

  // What `defaultState` names, which may be a group.
  StateId default_state() const { return detail::Access::Make<StateId>(data_.state_ids[data_.default_state]); }

  // In file order. Parameters that are not declared come in the order of their first use.
  std::span<const std::string_view> state_names() const { return data_.NamesOfStates(); }
  std::span<const std::string_view> group_names() const {
    return std::span{data_.state_names.names()}.subspan(data_.states.size());
  }
  std::span<const std::string_view> direction_names() const { return data_.directions.names(); }
  std::span<const std::string_view> parameter_names() const { return data_.logic.parameter_names.names(); }

  // An id that converts to false if there is no such name. A group has a StateId too. O(1).
  StateId FindState(const Name auto& name) const { return Find<StateId>(data_.state_names, data_.state_ids, name); }
  ParameterId FindParameter(const Name auto& name) const {
    return Find<ParameterId>(data_.logic.parameter_names, data_.parameter_ids, name);
  }

  // Nothing if there is no such name, or for an id of another graph. O(1).
  std::optional<StateView> ViewState(const StateName auto& state) const { return View<StateView>(IndexOfState(state)); }
  std::optional<GroupView> ViewGroup(const StateName auto& group) const {
    const detail::Index target = detail::IndexOfTarget(&data_, group);
    return View<GroupView>(data_.IsGroup(target) ? target : detail::kNoIndex);
  }
  std::optional<ParameterView> ViewParameter(const ParameterName auto& parameter) const {
    return View<ParameterView>(detail::IndexOfParameter(&data_, parameter));
  }

  // Own or shared, whatever its condition, but not by an entry that has one. False unless both are states. O(1).
  bool HasTransition(const StateName auto& from, const StateName auto& to) const {
    const detail::Index source = IndexOfState(from);
    const detail::Index target = IndexOfState(to);
    return source != detail::kNoIndex && target != detail::kNoIndex && detail::BitAt(data_.allowed.Row(target), source);
  }

 private:
  friend detail::Access;
  explicit Graph(detail::GraphData&& data) : data_(std::move(data)) {}

  detail::Index IndexOfState(const StateName auto& state) const {
    const detail::Index target = detail::IndexOfTarget(&data_, state);
    return data_.IsGroup(target) ? detail::kNoIndex : target;
  }

  template <class SomeId>
  static SomeId Find(const detail::NameTable& table, const std::vector<detail::IdEntry*>& ids, const Name auto& name) {
    const detail::Index index = table.Find(name);
    return index == detail::kNoIndex ? SomeId{} : detail::Access::Make<SomeId>(ids[index]);
  }

  template <class SomeView>
  std::optional<SomeView> View(detail::Index index) const {
    if (index == detail::kNoIndex) return std::nullopt;
    return detail::Access::Make<SomeView>(data_, index);
  }

  detail::GraphData data_;
};

}  // namespace animgraph
