// The one file of animgraph::compiled.
#include <animgraph/src.hpp>
