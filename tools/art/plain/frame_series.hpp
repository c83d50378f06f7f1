// Animations that are kept as a picture for each frame, and finding pictures in folders.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "animgraph/bank_definition.hpp"

namespace animgraph::art {

// By its extension or its content, whether its format is read or not.
bool IsPictureFile(const std::filesystem::path& path);

// Those directly in the folder that have a readable format's extension, in order of name.
std::vector<std::filesystem::path> PicturesIn(const std::filesystem::path& folder);

// Takes each series such as `run_1.png`, `run_2.png` out of `pictures`, and gives a clip for it. Pictures count as
// single frames if they have the size `cell` or, without one, if they are too narrow for a strip.
std::vector<ClipDefinition> TakeNumberedFrames(std::vector<std::filesystem::path>& pictures, std::optional<Size> cell);

// A clip for each folder directly inside that has pictures. None unless each holds one series of single frames.
std::vector<ClipDefinition> ClipsOfSubfolders(const std::filesystem::path& folder, std::optional<Size> cell);

}  // namespace animgraph::art
