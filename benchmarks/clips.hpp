// Clips and starting phases, in the forms that the baselines and the library need.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "crowd.hpp"

namespace benchmarks {

struct HandClip {
  const char* name;
  float frame_ms;
  std::uint8_t first;  // cell of the sheet
  std::uint8_t count;
  bool loop = true;
};

inline constexpr int kCellSize = 32;
inline constexpr int kColumns = 8;

inline constexpr std::array<Sprite, 64> kCells = [] {
  std::array<Sprite, 64> cells{};
  int index = 0;
  for (Sprite& cell : cells) {
    cell = {index % kColumns * kCellSize, index / kColumns * kCellSize, kCellSize, kCellSize};
    ++index;
  }
  return cells;
}();

inline animgraph::BankDefinition MakeBank(const std::string& id, std::span<const HandClip> clips) {
  animgraph::BankDefinition bank{.id = id,
                                 .spritesheet_path = "sheet.png",
                                 .frame_width = kCellSize,
                                 .frame_height = kCellSize,
                                 .columns = kColumns};
  for (const HandClip& clip : clips) {
    const animgraph::FrameRangeDefinition range{clip.first, clip.first + clip.count - 1,
                                                static_cast<double>(clip.frame_ms) / 1000};
    bank.animations.push_back({.name = clip.name, .loop = clip.loop, .frame_range = range});
  }
  return bank;
}

// Where one entity starts.
struct Phase {
  std::uint8_t clip = 0;
  std::uint8_t frame = 0;
  float timer_ms = 0;
  float speed = 1;

  double Seconds(std::span<const HandClip> clips) const {
    return static_cast<double>(clips[clip].frame_ms * static_cast<float>(frame) + timer_ms) / 1000;
  }
};

// Out of step with each other, at speeds from 0.75 to 1.25.
inline std::vector<Phase> RandomPhases(std::size_t count, std::span<const HandClip> clips) {
  Random random;
  std::vector<Phase> phases(count);
  for (Phase& phase : phases) {
    phase.clip = static_cast<std::uint8_t>(random.Below(clips.size()));
    phase.frame = static_cast<std::uint8_t>(random.Below(clips[phase.clip].count));
    phase.timer_ms = static_cast<float>(random.Below(static_cast<std::size_t>(clips[phase.clip].frame_ms)));
    phase.speed = 0.75F + 0.125F * static_cast<float>(random.Below(5));
  }
  return phases;
}

// The least that any update could cost: one read and write of one field, over an array of the animators' size.
template <class Animator>
class Floor {
 public:
  explicit Floor(std::size_t count) : items_(count) {}

  void Tick() {
    for (Item& item : items_) item.front() -= kTick.count();
  }

 private:
  using Item = std::array<std::int64_t, sizeof(Animator) / sizeof(std::int64_t)>;
  std::vector<Item> items_;
};

}  // namespace benchmarks
