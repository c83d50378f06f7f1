// The inspector's list of recent events.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

#include "animgraph/adapters/imgui/event_text.hpp"
#include "animgraph/adapters/imgui/widgets.hpp"
#include "animgraph/events.hpp"

namespace animgraph::detail::inspector {

class History {
 public:
  // `offset` counts from the start of the update.
  void Add(EventKind kind, std::string_view name, EventData data, std::chrono::microseconds offset) {
    // A clip that loops for minutes must not push all else out, so what it repeats is counted.
    const auto repeats = [](EventKind some) { return some == EventKind::kLoop || some == EventKind::kFrame; };
    const auto same_entry = [](const auto& a, const auto& b) { return a.key == b.key && a.value == b.value; };
    const auto same = [&](const Entry& entry) {
      return entry.kind == kind && entry.name == name &&
             std::equal(data.begin(), data.end(), entry.data.begin(), entry.data.end(), same_entry);
    };
    const auto last = std::find_if(entries_.begin(), entries_.end(),
                                   [&](const Entry& entry) { return same(entry) || !repeats(entry.kind); });
    const bool again = repeats(kind) && last != entries_.end() && same(*last);
    const Entry entry{kind, name, data, now_ + offset, again ? last->count + 1 : 1};
    if (again) entries_.erase(last);
    entries_.push_front(entry);
    if (entries_.size() > kLength) entries_.pop_back();
  }

  void Advance(std::chrono::microseconds dt) { now_ += dt; }

  void Draw() {
    Filter("states", EventKinds::kStates);
    SameLineIfRoom(Ems(5));
    Filter("events", EventKinds::kFrame);
    SameLineIfRoom(Ems(6));
    Filter("windows", EventKinds::kWindows);
    SameLineIfRoom(Ems(4));
    Filter("ends", EventKinds::kLoop | EventKinds::kFinish);
    Hint("Each time that a clip loops or finishes");
    const float line = ImGui::GetTextLineHeightWithSpacing();
    const float room = ImGui::GetContentRegionAvail().y - ImGui::GetStyle().CellPadding.y;
    if (ImGui::BeginChild("entries", {0, std::clamp(room, 5 * line, 14 * line)})) {
      for (const Entry& entry : entries_) {
        if (Contains(static_cast<EventKinds>(shown_), entry.kind)) DrawEntry(entry);
      }
    }
    ImGui::EndChild();
  }

 private:
  static constexpr std::size_t kLength = 256;

  struct Entry {
    EventKind kind{};
    std::string_view name{};           // lives as long as the manager
    EventData data{};                  // likewise
    std::chrono::microseconds time{};  // of the last of its repeats
    std::size_t count = 0;
  };

  void Filter(const char* label, EventKinds kinds) {
    ImGui::CheckboxFlags(label, &shown_, static_cast<unsigned>(kinds));
  }

  static ImU32 ColourOf(EventKind kind) {
    if (kind == EventKind::kEnter) return kStateColour;
    if (kind == EventKind::kFrame) return kEventColour;
    return Contains(EventKinds::kWindows, kind) ? kWindowColour : DimColour();
  }

  static void DrawEntry(const Entry& entry) {
    Label(Seconds(std::chrono::duration<double>{entry.time}.count()), DimColour());
    ImGui::SameLine(Ems(5));
    const std::string repeats = entry.count > 1 ? " x" + std::to_string(entry.count) : "";
    Label(Join({ToString(entry.kind), " ", entry.name, repeats}), ColourOf(entry.kind));
    if (!entry.data.empty()) Remark(Trim(DescribeData(entry.data)));
  }

  std::deque<Entry> entries_;  // the newest first
  std::chrono::microseconds now_{};
  unsigned shown_ = ~static_cast<unsigned>(EventKinds::kLoop | EventKinds::kFinish);
};

}  // namespace animgraph::detail::inspector
