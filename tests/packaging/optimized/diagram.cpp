// A header-only file that does little but build strings.
#include <animgraph/generate.hpp>

std::string Draw(const animgraph::Graph& graph) { return animgraph::DotDiagram(graph); }
