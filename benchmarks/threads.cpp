// The sharded update on two threads, against the serial one.
#include <atomic>
#include <thread>

#include "paired.hpp"
#include "playback.hpp"

namespace benchmarks::threads {
namespace {

// The second thread spins between ticks, as the workers of a game's job system do.
class TwoThreads {
 public:
  explicit TwoThreads(playback::Player<>& player) : player_(player) {}
  ~TwoThreads() {
    done_ = true;
    worker_.join();
  }

  void Tick() {
    player_.system.BeginUpdate(kTick, 2);
    busy_ = true;
    UpdateHalf(0);
    while (busy_) std::this_thread::yield();
    player_.system.EndUpdate();
  }

 private:
  void UpdateHalf(std::size_t half) {
    auto& crowd = player_.crowd;
    const std::size_t count = crowd.entities.size() / 2;
    player_.system.UpdateChunk(
        half, std::span{crowd.entities}.subspan(half * count, count),
        std::span{crowd.animators}.subspan(half * count, count),
        [sprites = crowd.sprites.data() + half * count](std::size_t index, const animgraph::Frame& frame) {
          sprites[index] = frame.src_rect;
        });
  }

  void Work() {
    while (!done_) {
      if (busy_) {
        UpdateHalf(1);
        busy_ = false;
      }
      std::this_thread::yield();
    }
  }

  playback::Player<>& player_;
  std::atomic<bool> busy_ = false;
  std::atomic<bool> done_ = false;
  std::thread worker_{[this] { Work(); }};
};

TEST_CASE("threads", "[threads]") {
  const std::size_t count = TypicalCount();
  playback::Player<> serial{RandomPhases(count, playback::kClips)};
  playback::Player<> sharded{RandomPhases(count, playback::kClips)};
  TwoThreads threads{sharded};
  Compare({"playback on two threads, against one", count, TargetAt(count, 1.6)}, {[&] { serial.Tick(); }},
          {[&] { threads.Tick(); }});
  CHECK((sharded.crowd.animators == serial.crowd.animators && sharded.crowd.sprites == serial.crowd.sprites));
}

}  // namespace
}  // namespace benchmarks::threads
