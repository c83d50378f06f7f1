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

template <class Animator>
struct Crowd {
  explicit Crowd(std::size_t count) : entities(count), animators(count), sprites(count) {
    std::iota(entities.begin(), entities.end(), Entity{0});
  }

  std::vector<Entity> entities;
  std::vector<Animator> animators;
  std::vector<Sprite> sprites;
};

template <class Animator>
struct CrowdAccess {
  using Entity = benchmarks::Entity;

  static Animator* Find(Crowd<Animator>& crowd, Entity entity) {
    return entity < crowd.animators.size() ? &crowd.animators[entity] : nullptr;
  }
  static void Show(Crowd<Animator>& crowd, Entity entity, const animgraph::Frame& frame) {
    crowd.sprites[entity] = frame.src_rect;
  }
};

template <class Animator>
struct ChunkTraits : CrowdAccess<Animator> {
  template <class F>
  static void ForEachChunk(Crowd<Animator>& crowd, F&& f) {
    f(crowd.entities, crowd.animators,
      [sprites = crowd.sprites.data()](std::size_t index, const animgraph::Frame& frame) {
        sprites[index] = frame.src_rect;
      });
  }
};

template <class Animator>
struct OneByOneTraits : CrowdAccess<Animator> {
  template <class F>
  static void ForEach(Crowd<Animator>& crowd, F&& f) {
    Entity entity = 0;
    for (Animator& animator : crowd.animators) f(entity++, animator);
  }
};

// A crowd with its manager and system. Events are off, since the baselines have none.
template <class Animator, template <class> class Traits = ChunkTraits>
struct Game {
  explicit Game(std::size_t count) : crowd(count) { system.ListenTo(animgraph::EventKinds::kNone); }

  void LoadGraph(const std::string& file) {
    REQUIRE(animgraph::LoadFile(manager, ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationGraphs/" + file).ok());
  }

  Crowd<Animator> crowd;
  animgraph::AnimationManager manager;
  animgraph::AnimationSystem<Crowd<Animator>, Traits<Animator>> system{crowd, manager};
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
