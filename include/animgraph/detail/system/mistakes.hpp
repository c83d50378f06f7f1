// Puts a refused call, or a query with a misspelt name, into words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/result.hpp"

namespace animgraph::detail {

// Which member of the system was called, and the name that it was given. Making one hashes and copies nothing.
struct CallSite {
  CallSite(const char* member) : call(member) {}
  CallSite(const char* member, PointF /*vector*/) : call(member) {}
  CallSite(const char* member, std::string_view name) : call(member), text(name), has_name(true) {}
  CallSite(const char* member, HashedName name) : call(member), hashed(name), has_name(true) {}
  template <class Tag>
  CallSite(const char* member, Id<Tag> id) : call(member), text(id.name()), has_name(true), by_id(true) {}

  const char* call;
  std::string_view text{};
  std::optional<HashedName> hashed{};
  bool has_name = false;
  bool by_id = false;
  bool is_query = false;
};

// These three are what games ask for on purpose.
constexpr bool IsOrdinaryAnswer(Reason reason) {
  return reason == Reason::kNoTransition || reason == Reason::kAlreadyInState || reason == kNoRoute;
}

// Games ask all kinds of entities the same questions, so a query is a mistake only if nothing loaded has that name.
ANIMGRAPH_DETAIL_COMPILED bool NamesNothing(const Registry& registry, const CallSite& site);

struct MistakeText {
  std::string name;
  std::string message;
};

// `binding` is the entity's, and not retired.
ANIMGRAPH_DETAIL_COMPILED MistakeText DescribeMistake(const Registry& registry, const BindingData& binding,
                                                      const CallSite& site, Reason reason);

}  // namespace animgraph::detail

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/mistakes.hpp"
#endif
