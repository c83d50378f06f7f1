// Checks that graphs and banks share.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/number.hpp"
#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/core/ticks.hpp"
#include "animgraph/located.hpp"

namespace animgraph::detail {

inline bool CheckNotEmpty(const Located<std::string>& name, std::string_view what, Reporter& reporter) {
  if (name.value.empty()) reporter.Error(DiagnosticCode::kBadValue, name.at, Join({what, " must not be empty"}));
  return !name.value.empty();
}

// Either side of 0. False for NaN.
inline bool IsWithin(double number, double most) { return !IsNan(number) && std::fabs(number) <= most; }

inline void CheckId(const Located<std::string>& id, Reporter& reporter) {
  CheckNotEmpty(id, "the id", reporter);
  if (std::all_of(id.value.begin(), id.value.end(), IsWordCharacter)) return;
  reporter.Warning(DiagnosticCode::kIdStyle, id.at,
                   Join({"the id ", Quote(id.value), " should use only ASCII letters, digits and '_'"}));
}

// Adds a name that must be new to `table`; false if it is empty or taken.
inline bool Declare(const Located<std::string>& name, std::string_view what, NameTable& table, NamePool& pool,
                    Reporter& reporter) {
  if (name.value.empty()) return CheckNotEmpty(name, Join({"the name of a ", what}), reporter);
  const Index next = table.size();
  if (table.Add(pool.Keep(name.value)) == next) return true;
  reporter.Error(DiagnosticCode::kDuplicateName, name.at, Join({"there is already a ", what, " ", Quote(name.value)}));
  return false;
}

inline std::string DurationFault(std::string_view what, double seconds) {
  return Join({what, " is ", FormatNumber(seconds, 11), " s, but must be from 0.0001 s to 3600 s"});
}

}  // namespace animgraph::detail
