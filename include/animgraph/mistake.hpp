// A call or a query that cannot have been meant, as a system's handler hears of it.
#pragma once

#include <string>
#include <string_view>

#include "animgraph/result.hpp"

namespace animgraph {

template <class Entity>
struct Mistake {
  Entity entity;
  Reason reason;
  std::string_view call;  // such as "SetParameter"
  std::string name;       // what it was given, if anything; see docs/mistakes.md for hashed names
  std::string message;    // all but the entity in one line, with a suggestion, and safe to print
};

}  // namespace animgraph
