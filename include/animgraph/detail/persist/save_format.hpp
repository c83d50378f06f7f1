// The bytes of a saved animator, and the checksum over them. The format is in docs/saving.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/persist/snapshot.hpp"

namespace animgraph::detail {

inline constexpr std::string_view kSaveMagic = "AGSV";
inline constexpr std::uint64_t kSaveVersion = 1;

// The format stores these values.
static_assert(kLastingFlags == 0x9F && kPaused == 1 && kStopped == 2 && kHolding == 4 && kDetached == 8 &&
              kUnannounced == 16);
static_assert(static_cast<int>(ParameterType::kBool) == 2 && static_cast<int>(ParameterType::kTrigger) == 4);

// 64-bit FNV-1a.
struct ByteHash {
  std::uint64_t value = 0xCBF29CE484222325;
  void push_back(std::byte byte) { value = (value ^ static_cast<std::uint64_t>(byte)) * 0x100000001B3; }
};

template <class Bytes>
class SaveWriter {
 public:
  explicit SaveWriter(Bytes& bytes) : bytes_(bytes) {}

  void Number(std::uint64_t value, int size) {
    for (int i = 0; i < size; ++i) bytes_.push_back(static_cast<std::byte>(value >> (8 * i)));
  }

  void Raw(std::string_view text) {
    for (const char c : text) bytes_.push_back(static_cast<std::byte>(c));
  }

  void Text(std::string_view text) {
    Number(text.size(), 4);
    Raw(text);
  }

  void Body(const Snapshot& snapshot) {
    for (const std::string_view name :
         {snapshot.binding.graph, snapshot.binding.bank, snapshot.state, snapshot.direction, snapshot.playing_direction,
          snapshot.first_clip, snapshot.clip}) {
      Text(name);
    }
    Number(snapshot.binding.automatic ? 1 : 0, 1);
    Number(snapshot.flags, 1);
    Number(snapshot.speed, 2);
    Number(snapshot.frame, 4);
    Number(snapshot.into_frame, 8);
    Number(snapshot.state_time, 8);
    Number(snapshot.open_windows, 1);
    for (const std::string_view window : snapshot.windows()) Text(window);
    Number(snapshot.parameters.size(), 2);
    for (const ParameterSlot& slot : snapshot.parameters) {
      Text(slot.name);
      Number(static_cast<std::uint64_t>(slot.type), 1);
      Number(snapshot.ValueOf(slot), 8);
    }
  }

 private:
  Bytes& bytes_;
};

inline std::uint64_t HashOf(std::span<const std::byte> bytes) {
  ByteHash hash;
  for (const std::byte byte : bytes) hash.push_back(byte);
  return hash.value;
}

inline std::uint64_t ChecksumOf(const Snapshot& snapshot) {
  ByteHash hash;
  SaveWriter{hash}.Body(snapshot);
  return hash.value;
}

inline std::vector<std::byte> WriteSave(const Snapshot& snapshot) {
  std::vector<std::byte> bytes;
  SaveWriter writer{bytes};
  writer.Raw(kSaveMagic);
  writer.Number(kSaveVersion, 2);
  writer.Body(snapshot);
  writer.Number(HashOf(bytes), 8);
  return bytes;
}

// The snapshot points into this object and into the bytes.
class ParsedSave {
 public:
  ParsedSave(std::span<const std::byte> bytes, Report& report) : rest_(bytes) {
    constexpr std::size_t kHashSize = 8;
    if (Raw(kSaveMagic.size()) != kSaveMagic) {
      report.Append(Failure(DiagnosticCode::kDamagedSave, "these bytes are not a saved animator"));
      return;
    }
    if (const std::uint64_t version = Number(2); version > kSaveVersion) {
      report.Append(Failure(DiagnosticCode::kNewerSave,
                            Join({"this animator was saved in version ", std::to_string(version),
                                  " of the format, but this build reads up to ", std::to_string(kSaveVersion)})));
      return;
    }
    ReadBody();
    const bool whole =
        valid_ && rest_.size() == kHashSize && Number(kHashSize) == HashOf(bytes.first(bytes.size() - kHashSize));
    if (!whole) report.Append(Failure(DiagnosticCode::kDamagedSave, "this saved animator is cut short or damaged"));
  }

  ParsedSave(const ParsedSave&) = delete;
  ParsedSave& operator=(const ParsedSave&) = delete;

  Snapshot snapshot;

 private:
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
    slots_.resize(static_cast<std::size_t>(Number(2, kMaxParameters)));
    for (ParameterSlot& slot : slots_) ReadParameter(slot);
    snapshot.parameters = slots_;
    snapshot.room = words_.data();
  }

  // Each value gets two words, where Snapshot::ValueOf finds it again.
  void ReadParameter(ParameterSlot& slot) {
    slot.name = Text();
    slot.type = static_cast<ParameterType>(Number(1, static_cast<std::uint64_t>(ParameterType::kWindow)));
    slot.word = CountOf(words_);
    slot.fact = slot.word * kWordBits;
    slot.buffer = slot.type == ParameterType::kTrigger ? kNever : 0;
    words_.resize(words_.size() + 2);
    StoreWide(words_.data(), slot.word, Number(8));
    valid_ = valid_ && !(IsNumber(slot.type) && IsNanBits(words_[slot.word]));
  }

  std::span<const std::byte> rest_;
  bool valid_ = true;
  std::vector<ParameterSlot> slots_;
  std::vector<Word> words_;
};

// Events must not point into the bytes: names are swapped for the manager's, or dropped with a warning.
inline void AdoptNames(Snapshot& snapshot, const BindingData& binding, Report& report) {
  const auto warn = [&report](DiagnosticCode code, std::string message) {
    report.diagnostics.push_back({Severity::kWarning, code, std::move(message)});
  };
  if (binding.graph != nullptr && binding.graph->state_names.Find(snapshot.state) == kNoIndex) {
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
