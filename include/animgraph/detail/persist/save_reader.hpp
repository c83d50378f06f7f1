// Reads the bytes of a saved animator, which may be damaged or from another version.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/persist/save_format.hpp"

namespace animgraph::detail {

// The snapshot points into this object and into the bytes.
class ParsedSave {
 public:
  ParsedSave(std::span<const std::byte> bytes, Report& report) : rest_(bytes) {
    if (Raw(kSaveMagic.size()) != kSaveMagic) {
      report.Append(Failure(DiagnosticCode::kDamagedSave, "these bytes are not a saved animator"));
      return;
    }
    const std::uint64_t version = Number(2);
    if (version > kNewestSaveVersion) {
      report.Append(Failure(DiagnosticCode::kNewerSave,
                            Join({"this animator was saved in version ", std::to_string(version),
                                  " of the format, but this build reads up to ", std::to_string(kNewestSaveVersion)})));
      return;
    }
    ReadBody();
    while (valid_ && version > kFirstSaveVersion && rest_.size() > kHashSize) ReadPart();
    snapshot.parameters = parameters_;
    snapshot.saved_values = values_;
    const bool whole =
        valid_ && rest_.size() == kHashSize && Number(kHashSize) == HashOf(bytes.first(bytes.size() - kHashSize));
    if (!whole) report.Append(Failure(DiagnosticCode::kDamagedSave, "this saved animator is cut short or damaged"));
  }

  ParsedSave(const ParsedSave&) = delete;
  ParsedSave& operator=(const ParsedSave&) = delete;

  Snapshot snapshot;

 private:
  static constexpr std::size_t kHashSize = 8;

  std::string_view Raw(std::uint64_t size) {
    valid_ = valid_ && size <= rest_.size();
    if (!valid_) return {};
    const std::string_view text{reinterpret_cast<const char*>(rest_.data()), static_cast<std::size_t>(size)};
    rest_ = rest_.subspan(text.size());
    return text;
  }

  // 0 if it is above `most`, which makes the save invalid.
  std::uint64_t Number(std::size_t size, std::uint64_t most = ~std::uint64_t{0}) {
    const std::string_view bytes = Raw(size);
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) value |= ByteAt(bytes, i) << (8 * i);
    valid_ = valid_ && value <= most;
    return valid_ ? value : 0;
  }

  std::string_view Text() { return Raw(Number(4)); }

  void ReadBody() {
    for (std::string_view* name :
         {&snapshot.binding.graph, &snapshot.binding.bank, &snapshot.state, &snapshot.direction,
          &snapshot.playing_direction, &snapshot.first_clip, &snapshot.clip}) {
      *name = Text();
    }
    snapshot.binding.automatic = Number(1, 1) != 0;
    snapshot.flags = static_cast<unsigned>(Number(1));
    valid_ = valid_ && (snapshot.flags & ~kLastingFlags) == 0;
    snapshot.speed = static_cast<std::uint16_t>(Number(2, static_cast<std::uint64_t>(kMaxSpeed) * kNormalSpeed));
    snapshot.frame = static_cast<Index>(Number(4));
    snapshot.into_frame = Number(8);
    snapshot.state_time = Number(8);
    snapshot.open_windows = static_cast<Index>(Number(1, kMaxWindows));
    for (Index i = 0; i < snapshot.open_windows; ++i) snapshot.window_names[i] = Text();
    parameters_.resize(static_cast<std::size_t>(Number(2, kMaxParameters)));
    for (ParameterSlot& slot : parameters_) ReadParameter(slot);
  }

  void ReadParameter(ParameterSlot& slot) {
    slot.name = Text();
    slot.type = static_cast<ParameterType>(Number(1, static_cast<std::uint64_t>(ParameterType::kWindow)));
    values_.push_back(Number(8));
    valid_ = valid_ && !(IsNumber(slot.type) && IsNanBits(static_cast<std::uint32_t>(values_.back())));
  }

  void ReadPart() {
    const auto part = static_cast<SavedPart>(Number(2, kSavedParts));
    valid_ = valid_ && part >= SavedPart::kSeed;
    if (valid_) snapshot[part] = Number(8, part == SavedPart::kPlace ? kPlacesPerTick - 1 : ~std::uint64_t{0});
  }

  std::span<const std::byte> rest_;
  bool valid_ = true;
  std::vector<ParameterSlot> parameters_;
  std::vector<std::uint64_t> values_;
};

// Events must not point into the bytes: names are swapped for the manager's, or dropped with a warning.
inline void AdoptNames(Snapshot& snapshot, const BindingData& binding, Report& report) {
  const auto warn = [&report](DiagnosticCode code, std::string message) {
    report.diagnostics.push_back({Severity::kWarning, code, std::move(message)});
  };
  if (binding.graph != nullptr && binding.graph->FindState(snapshot.state) == kNoIndex) {
    warn(DiagnosticCode::kUnknownState,
         Join({"the saved state ", Quote(snapshot.state), " is gone; the default state takes its place"}));
    snapshot.state = {};
  }
  if (!snapshot.clip.empty() && binding.bank->clip_names.Find(snapshot.clip) == kNoIndex) {
    warn(DiagnosticCode::kUnknownClip, Join({"the saved clip ", Quote(snapshot.clip), " is gone"}));
    if (!snapshot.in_state()) snapshot.flags |= kHolding;  // so that no `finish` names it
  }
  Index kept = 0;
  for (const std::string_view name : snapshot.windows()) {
    if (const Index bit = binding.bank->windows.Find(name); bit != kNoIndex)
      snapshot.window_names[kept++] = binding.bank->windows[bit];
  }
  snapshot.open_windows = kept;
}

}  // namespace animgraph::detail
