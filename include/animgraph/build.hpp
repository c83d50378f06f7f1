// Graphs and banks built in code, with the standard library only.
//
// Each of these calls needs the manager alone, and ends the life of pointers to its graphs, banks and frames.
#pragma once

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/core/hints.hpp"
#include "animgraph/graph_definition.hpp"
#include "animgraph/manager.hpp"

namespace animgraph {

// Validates and compiles; the definition is not needed afterwards. On errors nothing changes. An id that is already
// loaded gives `duplicate-id`.
ANIMGRAPH_DETAIL_COMPILED Report LoadDefinition(AnimationManager& manager, const GraphDefinition& graph);
ANIMGRAPH_DETAIL_COMPILED Report LoadDefinition(AnimationManager& manager, const BankDefinition& bank);

// The same, but it replaces a loaded asset of that id while entities play. One that does not fit what the old one is
// bound with gives `reload-refused`, and the old one plays on.
ANIMGRAPH_DETAIL_COMPILED Report ReloadDefinition(AnimationManager& manager, const GraphDefinition& graph);
ANIMGRAPH_DETAIL_COMPILED Report ReloadDefinition(AnimationManager& manager, const BankDefinition& bank);

}  // namespace animgraph

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/build.hpp"
#endif
