// Ids: the fastest way to name a state or a parameter.
#pragma once

#include <cstdint>
#include <forward_list>
#include <string_view>
#include <type_traits>
#include <vector>

#include "animgraph/core/name_table.hpp"

namespace animgraph {
namespace detail {

// The one door to the private parts of public types.
struct Access {
  template <class T>
  static constexpr auto& DataOf(T& object) {
    return object.data_;
  }

  template <class T, class Data>
  static constexpr T Make(Data&& data) {
    return T{static_cast<Data&&>(data)};
  }
};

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

}  // namespace detail

// Belongs to one graph of one manager; any other graph refuses it. It survives reloads, and lives as long as
// the manager. A default id names nothing.
template <class Tag>
class Id {
 public:
  constexpr Id() = default;

  // False if the graph, as loaded now, has no such name.
  constexpr explicit operator bool() const { return data_->index != detail::kNoIndex; }
  constexpr std::string_view name() const { return data_->name; }

  // Each shared library may have its own kNoId, so default ids are told by their missing name.
  friend constexpr bool operator==(Id a, Id b) { return a.name().empty() ? b.name().empty() : a.data_ == b.data_; }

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
