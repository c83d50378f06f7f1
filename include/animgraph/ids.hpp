// Ids: the fastest way to name a state or a parameter.
#pragma once

#include <string_view>
#include <type_traits>

#include "animgraph/detail/core/access.hpp"
#include "animgraph/detail/core/id_table.hpp"
#include "animgraph/name.hpp"

namespace animgraph {

// Belongs to one graph of one manager; any other graph refuses it. It survives reloads, and lives as long as
// the manager. A default id names nothing.
template <class Tag>
class Id {
 public:
  constexpr Id() = default;

  // False if the graph, as loaded now, has no such name.
  constexpr explicit operator bool() const { return data_->index != detail::kNoIndex; }

  // Even while the graph lacks that name, or is unloaded. Empty for a default id.
  constexpr std::string_view name() const { return data_->name; }

  // Each shared library may have its own kNoId, so default ids are told by their missing name.
  friend constexpr bool operator==(Id a, Id b) { return a.name().empty() ? b.name().empty() : a.data_ == b.data_; }

  // A default id equals no name, not even an empty one.
  template <Name Key>
  friend constexpr bool operator==(Id id, const Key& name) {
    return !id.name().empty() && name == id.name();
  }

 private:
  friend detail::Access;
  constexpr explicit Id(const detail::IdEntry* entry) : data_(entry) {}

  const detail::IdEntry* data_ = &detail::kNoId;
};

using StateId = Id<struct StateTag>;
using ParameterId = Id<struct ParameterTag>;

// A string, a hashed name or an id.
template <class T>
concept StateName = Name<T> || std::is_same_v<T, StateId>;
template <class T>
concept ParameterName = Name<T> || std::is_same_v<T, ParameterId>;

}  // namespace animgraph
