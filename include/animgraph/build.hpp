// Graphs and banks built in code, with the standard library only.
#pragma once

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/assets/installer.hpp"
#include "animgraph/graph_definition.hpp"

namespace animgraph {

// Validates and compiles. On errors nothing changes.
inline Report LoadDefinition(AnimationManager& manager, const GraphDefinition& graph) {
  return detail::InstallOne(manager, graph, detail::IfLoaded::kRefuse);
}

inline Report LoadDefinition(AnimationManager& manager, const BankDefinition& bank) {
  return detail::InstallOne(manager, bank, detail::IfLoaded::kRefuse);
}

// The same, but it replaces a loaded asset of that id while entities play.
inline Report ReloadDefinition(AnimationManager& manager, const GraphDefinition& graph) {
  return detail::InstallOne(manager, graph, detail::IfLoaded::kReplace);
}

inline Report ReloadDefinition(AnimationManager& manager, const BankDefinition& bank) {
  return detail::InstallOne(manager, bank, detail::IfLoaded::kReplace);
}

}  // namespace animgraph
