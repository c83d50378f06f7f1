// The words on the screen and where they are, so that a script can use the editor by what it shows.
#pragma once

#include <filesystem>

namespace animgraph::preview {

// It does nothing unless ANIMGRAPH_SCREEN_TEXT names a file. That then has a line with the number of frames in which no
// input has waited, and a line `left top right bottom text` for each run of letters of the last one, in pixels.
class ScreenText {
 public:
  ScreenText();

  // After ImGui::Render.
  void Write(bool input_is_idle);

 private:
  std::filesystem::path path_;
  long idle_frames_ = 0;
};

}  // namespace animgraph::preview
