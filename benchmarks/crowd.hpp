// The benchmarks' ECS: columns indexed by entity, reached through the public traits.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <string>
#include <vector>

#include "animgraph/animgraph.hpp"
#include "animgraph/json.hpp"
#include "catch_shim.hpp"

namespace benchmarks {

// 64 Hz. The baselines count milliseconds, so that floats hold every time exactly.
inline constexpr std::chrono::microseconds kTick{15'625};
inline constexpr float kTickMs = 15.625F;

using Entity = std::uint32_t;
using Sprite = animgraph::Rect;

inline void Show(Sprite& sprite, const animgraph::Frame& frame) { sprite = frame.src_rect; }

template <class Animator, class SomeSprite>
struct Crowd {
  explicit Crowd(std::size_t count) : entities(count), animators(count), sprites(count) {
    std::iota(entities.begin(), entities.end(), Entity{0});
  }

  std::vector<Entity> entities;
  std::vector<Animator> animators;
  std::vector<SomeSprite> sprites;
};

struct CrowdAccess {
  using Entity = benchmarks::Entity;

  static auto* Find(auto& crowd, Entity entity) {
    return entity < crowd.animators.size() ? &crowd.animators[entity] : nullptr;
  }
};

struct ChunkTraits : CrowdAccess {
  static void ForEachChunk(auto& crowd, auto&& f) {
    f(crowd.entities, crowd.animators,
      [sprites = crowd.sprites.data()](std::size_t index, const animgraph::Frame& frame) {
        Show(sprites[index], frame);
      });
  }
};

struct OneByOneTraits : CrowdAccess {
  static void ForEach(auto& crowd, auto&& f) {
    Entity entity = 0;
    for (auto& animator : crowd.animators) f(entity++, animator);
  }
  static void Show(auto& crowd, Entity entity, const animgraph::Frame& frame) {
    benchmarks::Show(crowd.sprites[entity], frame);
  }
};

// A crowd with its manager and system. Events are off, since the baselines have none.
template <class Animator, class Traits = ChunkTraits, class SomeSprite = Sprite>
struct Game {
  explicit Game(std::size_t count) : crowd(count) { system.ListenTo(animgraph::EventKinds::kNone); }

  void LoadGraph(const std::string& file) {
    REQUIRE(animgraph::LoadFile(manager, ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationGraphs/" + file).ok());
  }

  Crowd<Animator, SomeSprite> crowd;
  animgraph::AnimationManager manager;
  animgraph::AnimationSystem<Crowd<Animator, SomeSprite>, Traits> system{crowd, manager};
};

// The same numbers with every standard library.
class Random {
 public:
  std::uint32_t Below(std::size_t bound) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<std::uint32_t>((state_ >> 32) * bound >> 32);
  }

 private:
  std::uint64_t state_ = 1;
};

}  // namespace benchmarks
