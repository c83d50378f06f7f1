// Defines what <animgraph/build.hpp> declares.
#pragma once

#include "animgraph/build.hpp"
#include "animgraph/detail/assets/installer.hpp"

namespace animgraph {

ANIMGRAPH_DETAIL_COMPILED Report LoadDefinition(AnimationManager& manager, const GraphDefinition& graph) {
  return detail::InstallOne(*detail::Access::DataOf(manager), graph, detail::IfLoaded::kRefuse);
}

ANIMGRAPH_DETAIL_COMPILED Report LoadDefinition(AnimationManager& manager, const BankDefinition& bank) {
  return detail::InstallOne(*detail::Access::DataOf(manager), bank, detail::IfLoaded::kRefuse);
}

ANIMGRAPH_DETAIL_COMPILED Report ReloadDefinition(AnimationManager& manager, const GraphDefinition& graph) {
  return detail::InstallOne(*detail::Access::DataOf(manager), graph, detail::IfLoaded::kReplace);
}

ANIMGRAPH_DETAIL_COMPILED Report ReloadDefinition(AnimationManager& manager, const BankDefinition& bank) {
  return detail::InstallOne(*detail::Access::DataOf(manager), bank, detail::IfLoaded::kReplace);
}

}  // namespace animgraph
