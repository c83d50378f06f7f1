// A number that changes along a clip.
#pragma once

#include <string_view>
#include <vector>

namespace animgraph {

// One of a loaded clip's `curves`, for editors and tools. A game asks the system's `Curve` for the value.
struct ClipCurve {
  std::string_view name{};
  std::vector<float> keys{};  // one for each frame or one for all, unless it is smooth
  bool smooth = false;        // it runs straight between its keys, which are spread evenly over the clip's time
};

}  // namespace animgraph
