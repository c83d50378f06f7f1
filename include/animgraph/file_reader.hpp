// How an engine with its own file system supplies the files that a text names.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace animgraph {

// Gives a file's bytes, or nothing if there is none. `path` has forward slashes, and is already joined to the folder
// of the file that names it.
using FileReader = std::function<std::optional<std::string>(std::string_view path)>;

}  // namespace animgraph
