// A place in a file, for diagnostics of your own.
#pragma once

#include "animgraph/detail/core/access.hpp"
#include "animgraph/detail/core/source.hpp"

namespace animgraph {

// Where something was written. A ReportBuilder turns it into a file, line and column. It is good as long as the graph,
// bank or SourceText that it came from. A default one, and one of an asset built in code, is nowhere.
class SourcePlace {
 public:
  SourcePlace() = default;

 private:
  friend detail::Access;
  SourcePlace(const detail::Sources& sources, detail::SourceLocation at) : data_{sources, at} {}

  detail::PlaceInSources data_;
};

}  // namespace animgraph
