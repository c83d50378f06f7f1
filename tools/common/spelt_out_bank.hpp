// Rebuilds a bank's definition from what it compiles to.
#pragma once

#include "animgraph/bank_definition.hpp"

namespace animgraph::tools {

// The same clips without `additions`, which a single file cannot spell: each has all its frames and lists. Only a
// mirror can be flipped, so one whose frames no other clip has gets an original, with `_unflipped` after its name.
// The definition must compile.
BankDefinition SpeltOut(const BankDefinition& bank);

}  // namespace animgraph::tools
