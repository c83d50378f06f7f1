// analysis.hpp with no other header of the library.
#include <animgraph/analysis.hpp>

#include "check.hpp"

namespace release::analysis_alone {

RELEASE_TEST(AFailedBindingGivesItsErrors) {
  animgraph::Report (*analyze)(const animgraph::Binding&, const animgraph::AnalysisOptions&) = &animgraph::Analyze;
  animgraph::AnimationManager manager;
  CHECK(analyze(manager.Bind({"nobody"}), {}).diagnostics.at(0).code == animgraph::DiagnosticCode::kUnknownGraph);
}

}  // namespace release::analysis_alone
