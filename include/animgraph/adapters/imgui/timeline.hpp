// The inspector's picture of the current clip: frames as wide as they are long, with their events and windows.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "animgraph/adapters/imgui/event_text.hpp"
#include "animgraph/adapters/imgui/subject.hpp"
#include "animgraph/adapters/imgui/widgets.hpp"

namespace animgraph::detail::inspector {

// Good for one drawing, at the cursor. It takes O(frames of the clip), but paints only what pixels can tell apart.
class Timeline {
 public:
  // The playhead must be at a frame.
  explicit Timeline(const Playhead& at) : at_(at), bank_(at.bank()), clip_(at.clip()) {
    for (Index frame = clip_.first_frame; frame <= clip_.last_frame(); ++frame) {
      length_ += LengthOf(frame);
      windows_ |= bank_.infos[frame].windows;
    }
    position_ = stands_still() ? at.frame_number() : at.clip_time();
  }

  void Draw(PendingCall& order) const {
    Caption();
    Paint(order);
  }

  // In place of the lanes, while there is no clip.
  static void KeepRoom(const BankData& bank) {
    ImGui::Dummy({0, static_cast<float>(kFirstWindowLane + SpareLanes(bank)) * LaneHeight()});
  }

 private:
  // The lanes from the top; a lane for each window follows.
  static constexpr int kFrameLane = 0;
  static constexpr int kEventLane = 1;
  static constexpr int kFirstWindowLane = 2;
  static constexpr float kNarrowest = 4;  // pixels

  struct Strip {
    ImVec2 corner;
    float width;
    Ticks length;

    float X(Ticks time) const {
      return corner.x + width * static_cast<float>(static_cast<double>(time) / static_cast<double>(length));
    }
    float Top(int lane) const { return corner.y + static_cast<float>(lane) * LaneHeight(); }

    Ticks TimeAt(float x) const {
      const auto share = static_cast<double>(std::clamp((x - corner.x) / width, 0.0F, 1.0F));
      return (std::min)(static_cast<Ticks>(share * static_cast<double>(length)), length - 1);
    }

    void Bar(int lane, float left, float right, ImU32 colour) const {
      ImGui::GetWindowDrawList()->AddRectFilled({left, Top(lane)}, {(std::max)(right - 1, left + 1), Top(lane + 1) - 2},
                                                colour);
    }
    void Write(int lane, float left, float right, ImU32 colour, std::string_view text) const {
      PaintText({left + 4, Top(lane) + (LaneHeight() - 2 - Ems(1)) / 2}, right - left - 5, colour, text);
    }
  };

  static float LaneHeight() { return ImGui::GetFrameHeight(); }

  // Lanes are kept free for the bank's other clips, so that what lies below does not jump with each state.
  static int SpareLanes(const BankData& bank) {
    constexpr int kMost = 3;
    return (std::min)(static_cast<int>(bank.windows.size()), kMost);
  }

  // The frames of a clip of speed 0 have no time, and are drawn alike.
  bool stands_still() const { return bank_.infos[clip_.first_frame].duration == 0; }
  Ticks LengthOf(Index frame) const { return (std::max)(bank_.infos[frame].duration, Ticks{1}); }

  template <class Visit>
  void ForEachFrame(const Strip& strip, Visit visit) const {
    Ticks start = 0;
    for (Index frame = clip_.first_frame; frame <= clip_.last_frame(); start += LengthOf(frame++))
      visit(frame, strip.X(start), strip.X(start + LengthOf(frame)));
  }

  std::string DescribeCourse() const {
    if (at_.in_state() && at_.state_data().frame) return "picked by a parameter";
    if (stands_still()) return "stands still";
    const std::string ending = clip_.loop               ? "loops"
                               : clip_.next != kNoIndex ? Join({"then ", bank_.clip_names[clip_.next]})
                                                        : "plays once";
    return Join({Seconds(ToSeconds(length_)), ", ", ending});
  }

  void Caption() const {
    Label(bank_.clip_names[at_.info().clip]);
    const std::string facts =
        Join({"frame ", std::to_string(at_.frame_number()), " of 0-", std::to_string(clip_.frame_count - 1), ", ",
              DescribeCourse(), DescribeData(bank_.DataOfClip(at_.info().clip))});
    ImGui::SameLine();
    Label(facts, DimColour());
  }

  PendingCall SeekTo(Ticks time) const {
    if (stands_still()) return {.kind = PendingCall::Kind::kSeekFrame, .number = static_cast<double>(time)};
    // Seek rounds to microseconds, and must not round up to the end.
    return {.kind = PendingCall::Kind::kSeek, .number = ToSeconds(time - time % kTicksPerMicrosecond)};
  }

  void Paint(PendingCall& order) const {
    const int spare = SpareLanes(bank_);
    const int lanes = kFirstWindowLane + (std::max)(std::popcount(windows_), spare);
    const Strip strip{ImGui::GetCursorScreenPos(), (std::max)(ImGui::GetContentRegionAvail().x, Ems(8)), length_};
    ImGui::InvisibleButton("timeline", {strip.width, static_cast<float>(lanes) * LaneHeight()});
    if (ImGui::IsItemActive()) order = SeekTo(strip.TimeAt(ImGui::GetIO().MousePos.x));
    if (!ImGui::IsItemVisible()) return;
    if (ImGui::IsItemHovered()) Hint(DescribeFrameAt(strip.TimeAt(ImGui::GetIO().MousePos.x)));
    for (int lane = kEventLane; lane < lanes; ++lane)
      strip.Bar(lane, strip.X(0), strip.X(length_), ImGui::GetColorU32(ImGuiCol_FrameBg, 0.4F));
    PaintFrames(strip);
    PaintEvents(strip);
    if (windows_ == 0 && spare > 0) WriteAbsence(strip, kFirstWindowLane, "no windows");
    int lane = kFirstWindowLane;
    for (std::uint32_t rest = windows_; rest != 0; rest &= rest - 1)
      PaintWindow(strip, lane++, static_cast<Index>(std::countr_zero(rest)));
    const float x = (std::min)(strip.X(position_), strip.X(length_) - 2);
    ImGui::GetWindowDrawList()->AddRectFilled({x, strip.Top(0) - 2}, {x + 2, strip.Top(lanes)}, PlainColour());
  }

  void WriteAbsence(const Strip& strip, int lane, std::string_view text) const {
    strip.Write(lane, strip.X(0), strip.X(length_), Faded(DimColour(), 130), text);
  }

  void PaintFrames(const Strip& strip) const {
    float left = strip.X(0);
    bool current = false;
    ForEachFrame(strip, [&](Index frame, float /*start*/, float right) {
      current = current || frame == at_.frame;
      if (right - left < kNarrowest && frame != clip_.last_frame()) return;
      strip.Bar(kFrameLane, left, right, ImGui::GetColorU32(current ? ImGuiCol_ButtonActive : ImGuiCol_Button));
      const std::string number = std::to_string(frame - clip_.first_frame);
      if (WidthOf(number) + 6 < right - left) strip.Write(kFrameLane, left, right, PlainColour(), number);
      left = right;
      current = false;
    });
  }

  // A name may run on until the next frame that has events.
  void PaintEvents(const Strip& strip) const {
    Index waiting = kNoFrame;
    float left = 0;
    const auto paint_until = [&](float right) {
      if (waiting == kNoFrame) return;
      strip.Bar(kEventLane, left, left + kNarrowest, kEventColour);
      if (right - left > Ems(2)) strip.Write(kEventLane, left + kNarrowest, right, kEventColour, EventsOf(waiting));
    };
    ForEachFrame(strip, [&](Index frame, float start, float /*end*/) {
      if (bank_.events[frame].empty() || (waiting != kNoFrame && start - left < kNarrowest)) return;
      paint_until(start);
      waiting = frame;
      left = start;
    });
    paint_until(strip.X(length_));
    if (waiting == kNoFrame) WriteAbsence(strip, kEventLane, "no events");
  }

  void PaintWindow(const Strip& strip, int lane, Index window) const {
    const ImU32 colour = Faded(kWindowColour, (at_.windows() >> window & 1) != 0 ? 200 : 90);
    bool any = false;
    float first = 0;
    float left = 0;
    float right = 0;
    ForEachFrame(strip, [&](Index frame, float start, float end) {
      if ((bank_.infos[frame].windows >> window & 1) == 0) return;
      if (!any) first = left = right = start;
      if (start - right >= 1) strip.Bar(lane, std::exchange(left, start), right, colour);
      right = end;
      any = true;
    });
    strip.Bar(lane, left, right, colour);
    const float latest = strip.X(length_) - WidthOf(bank_.windows[window]) - 6;
    strip.Write(lane, (std::max)((std::min)(first, latest), strip.X(0)), strip.X(length_), PlainColour(),
                bank_.windows[window]);
  }

  std::string EventsOf(Index frame) const {
    std::string names;
    for (const std::string_view name : bank_.events[frame]) AddTo(names, name);
    return names;
  }

  std::string DescribeFrameAt(Ticks time) const {
    Index frame = clip_.first_frame;
    for (; time >= LengthOf(frame); ++frame) time -= LengthOf(frame);
    const FrameInfo& info = bank_.infos[frame];
    std::string text = Join({"Frame ", std::to_string(frame - clip_.first_frame), ": ",
                             FormatNumber(ToSeconds(info.duration) * 1000, 7), " ms"});
    for (const std::string_view name : bank_.events[frame])
      AddTo(text, Join({"event ", name, DescribeData(bank_.data_pool->DataOf(name))}));
    for (Index window = 0; window < bank_.windows.size(); ++window) {
      if ((info.windows >> window & 1) != 0) AddTo(text, Join({"window ", bank_.windows[window]}));
    }
    for (const Box& box : bank_.boxes[info.boxes]) AddTo(text, Join({"box ", box.name}));
    return text;
  }

  const Playhead& at_;
  const BankData& bank_;
  const ClipData& clip_;
  Ticks length_ = 0;
  Ticks position_ = 0;
  std::uint32_t windows_ = 0;  // those that any of its frames has
};

}  // namespace animgraph::detail::inspector
