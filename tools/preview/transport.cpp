#include "preview/transport.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/text.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {
namespace {

constexpr float kSlowest = 1.0F / 16;
constexpr float kFastest = 4;
constexpr ImU32 kPausedColour = IM_COL32(176, 112, 20, 255);

}  // namespace

void Transport::StepBy(Stride stride) {
  paused_ = true;
  stride_ = stride;
}

void Transport::HandleKey(SDL_Keycode key) {
  if (key == SDLK_SPACE) paused_ = !paused_;
  if (key == SDLK_PERIOD) StepBy(Stride::kTick);
  if (key == SDLK_RIGHT) StepBy(Stride::kFrame);
  if (key == SDLK_DOWN) speed_ = std::max(speed_ / 2, kSlowest);
  if (key == SDLK_UP) speed_ = std::min(speed_ * 2, kFastest);
  if (key == SDLK_1) speed_ = 1;
}

void Transport::Draw() {
  const char* label = paused_ ? "Play###pause" : "Pause###pause";
  if (ui::Button(label, "While paused, no condition fires (Space)", true, paused_ ? kPausedColour : 0, ui::Ems(4)))
    paused_ = !paused_;
  ImGui::SameLine();
  if (ui::Button("Step", "One update of 1/60 s (.)")) StepBy(Stride::kTick);
  ImGui::SameLine();
  if (ui::Button("Next frame", "On to the sprite's next frame (Right)")) StepBy(Stride::kFrame);
  ImGui::SameLine();
  // Half steps of doubling, so that the slider finds 1 again.
  auto notch = static_cast<int>(std::lround(2 * std::log2(speed_)));
  const std::string shown = "speed " + tools::Rounded(static_cast<double>(speed_), 2) + "x";
  ImGui::SetNextItemWidth(ui::Ems(10));
  if (ImGui::SliderInt("##speed", &notch, static_cast<int>(2 * std::log2(kSlowest)),
                       static_cast<int>(2 * std::log2(kFastest)), shown.c_str(), ImGuiSliderFlags_NoInput)) {
    speed_ = std::exp2(static_cast<float>(notch) / 2);
  }
  ui::Hint("Down halves it, Up doubles it, and 1 resets it");
}

std::optional<Transport::Duration> Transport::TakeTime(Duration passed, std::optional<Duration> rest_of_frame) {
  constexpr Duration kTick{1.0 / 60};
  constexpr Duration kLongestStall{0.25};  // such as a big load, or dragging the window
  switch (std::exchange(stride_, Stride::kNone)) {
    case Stride::kTick: return kTick;
    case Stride::kFrame: return rest_of_frame.value_or(kTick);
    case Stride::kNone: break;
  }
  if (paused_) return std::nullopt;
  return std::min(passed, kLongestStall) * static_cast<double>(speed_);
}

}  // namespace animgraph::preview
