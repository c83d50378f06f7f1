// The bytes of a saved animator, and the checksum over them. The format is in docs/saving.md.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/persist/snapshot.hpp"

namespace animgraph::detail {

inline constexpr std::string_view kSaveMagic = "AGSV";

// Version 2 adds tagged parts after the body of version 1. A save without any is written as version 1, so a graph that
// needs none has the saves and checksums of release 0.1.0.
inline constexpr std::uint64_t kFirstSaveVersion = 1;
inline constexpr std::uint64_t kNewestSaveVersion = 2;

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

  // All that a checksum covers.
  void Contents(const Snapshot& snapshot) {
    Body(snapshot);
    for (std::size_t i = 0; i < kSavedParts; ++i) {
      if (snapshot.parts[i] == 0) continue;
      Number(i + 1, 2);
      Number(snapshot.parts[i], 8);
    }
  }

 private:
  // That of version 1, which never changes.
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
    for (std::size_t i = 0; i < snapshot.parameters.size(); ++i) {
      Text(snapshot.parameters[i].name);
      Number(static_cast<std::uint64_t>(snapshot.parameters[i].type), 1);
      Number(snapshot.ParameterValueAt(i), 8);
    }
  }

  Bytes& bytes_;
};

inline std::uint64_t HashOf(std::span<const std::byte> bytes) {
  ByteHash hash;
  for (const std::byte byte : bytes) hash.push_back(byte);
  return hash.value;
}

inline std::uint64_t ChecksumOf(const Snapshot& snapshot) {
  ByteHash hash;
  SaveWriter{hash}.Contents(snapshot);
  return hash.value;
}

inline std::uint64_t VersionOf(const Snapshot& snapshot) {
  return snapshot.parts == decltype(snapshot.parts){} ? kFirstSaveVersion : kNewestSaveVersion;
}

inline std::vector<std::byte> WriteSave(const Snapshot& snapshot) {
  std::vector<std::byte> bytes;
  SaveWriter writer{bytes};
  writer.Raw(kSaveMagic);
  writer.Number(VersionOf(snapshot), 2);
  writer.Contents(snapshot);
  writer.Number(HashOf(bytes), 8);
  return bytes;
}

}  // namespace animgraph::detail
