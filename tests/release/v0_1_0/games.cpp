// Seeded random games, against records/games.txt: a digest of each one's answers, events, sprites and checksums.
#include <animgraph/animgraph.hpp>
#include <animgraph/build.hpp>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "random_assets.hpp"
#include "records.hpp"
#include "stage.hpp"

namespace release::games {
using namespace animgraph;

constexpr unsigned kGames = 400;
constexpr int kUpdates = 80;

// Every other game is plain, every fifth reloads its data, and the first two have a crowd.
class Game {
 public:
  explicit Game(unsigned seed)
      : plain_(seed % 2 == 0),
        reloads_(seed % 5 == 0),
        dice_(seed),
        assets_(dice_, plain_),
        world_(seed < 2 ? 300 : 3) {}

  // The number of events, and the digest.
  std::string Play() {
    CHECK(LoadDefinition(manager_, assets_.MakeGraph()));
    for (const char* bank : {"b", "skin"}) CHECK(LoadDefinition(manager_, assets_.MakeBank(bank)));
    for (const unsigned entity : world_.entities) CHECK(system_.Attach(entity, {"g", dice_.OneIn(10) ? "" : "b"}));
    for (int update = 0; update < kUpdates; ++update) {
      if (reloads_ && dice_.OneIn(30)) CHECK(ReloadDefinition(manager_, assets_.MakeGraph()));
      if (reloads_ && dice_.OneIn(30)) CHECK(ReloadDefinition(manager_, assets_.MakeBank("b")));
      if (dice_.OneIn(40))
        system_.ListenTo(dice_.Pick({EventKinds::kAll, EventKinds::kAll, EventKinds::kNone, EventKinds::kStates}));
      for (const unsigned entity : world_.entities) {
        while (dice_.OneIn(3)) {
          AddText(ToString(MakeCall(entity).reason()));
          AddNumber(system_.Checksum(entity));
        }
      }
      system_.Update(std::chrono::microseconds{dice_.Pick({0, 1, 16'667, 16'667, 33'000, 50'000, 130'000, 700'001})});
      AddUpdate();
    }
    return std::to_string(events_) + " " + Hex(digest_);
  }

 private:
  Result MakeCall(unsigned entity) {
    switch (dice_.Below(plain_ ? 48 : 26)) {
      case 0:
      case 1: return system_.TransitionToState(entity, assets_.AnyState());
      case 2: return system_.EnsureState(entity, manager_.GetGraph("g")->FindState(assets_.AnyState()));
      case 3:
      case 4:
      case 5: return system_.Fire(entity, dice_.Pick({"tap", "press", "hold"}));
      case 6: return system_.ClearTrigger(entity, dice_.Pick({"tap", "press", "hold"}));
      case 7: return system_.SetDirection(entity, dice_.Pick({"e", "w"}));
      case 8: return system_.SetPlaybackSpeed(entity, dice_.Pick({0.0, 0.333, 1.0, 1.0, 1.001, 7.0}));
      case 9: return system_.Seek(entity, dice_.Below(40) / 100.0);
      case 10: return dice_.OneIn(2) ? system_.PauseAnimation(entity) : system_.StopAnimation(entity);
      case 11:
      case 12:
      case 13: return system_.ResumeAnimation(entity);
      case 14: return dice_.OneIn(3) ? system_.DetachGraph(entity) : system_.ReattachGraph(entity);
      case 15: return system_.PlayAnimation(entity, assets_.AnyClip());
      case 16: return dice_.OneIn(3) ? system_.Reset(entity) : system_.ForceState(entity, assets_.AnyState());
      case 17: return system_.NotifyAnimationComplete(entity);
      case 18: return ResultOf(system_.Restore(entity, system_.Save(world_.entities.front())));
      case 19: return ResultOf(system_.SetBank(entity, dice_.Pick({"b", "skin"})));
      case 20: return system_.SetParameter(entity, "text", dice_.Pick({"a", "b", ""}));
      case 21:
      case 22:
      case 26:
      case 27:
      case 28: return system_.SetParameter(entity, "on", dice_.OneIn(2));
      default: return system_.SetParameter(entity, "v", dice_.Below(5) - 2);
    }
  }

  static Result ResultOf(const Report& report) { return report.ok() ? Reason::kNone : Reason::kBadValue; }

  void AddUpdate() {
    for (const auto& [entity, kind, name, offset] : system_.Events()) {
      AddNumber(entity);
      AddText(ToString(kind));
      AddText(name);
      AddNumber(static_cast<std::uint64_t>(offset.count()));
      ++events_;
    }
    for (const unsigned entity : world_.entities) {
      AddNumber(system_.Checksum(entity));
      AddNumber(static_cast<std::uint64_t>(world_.sprites[entity].src_rect.x));
      AddNumber(world_.sprites[entity].flipped ? 1 : 0);
    }
  }

  void AddNumber(std::uint64_t number) {
    digest_ = (digest_ ^ number) * 0x9e3779b97f4a7c15U;
    digest_ ^= digest_ >> 32U;
  }

  void AddText(std::string_view text) {
    AddNumber(text.size());
    for (const char letter : text) AddNumber(static_cast<unsigned char>(letter));
  }

  bool plain_;
  bool reloads_;
  Dice dice_;
  RandomAssets assets_;
  AnimationManager manager_;
  World world_;
  System system_{world_, manager_};
  std::size_t events_ = 0;
  std::uint64_t digest_ = 0;
};

static std::string KeyOfGame(unsigned seed) { return "game " + std::to_string(seed); }

RELEASE_TEST(RandomGamesPlayAsRecorded) {
  std::map<std::string, std::string> records = ReadRecords("games.txt");
  REQUIRE(records.size() == kGames);
  for (unsigned seed = 0; seed < kGames; ++seed) {
    const std::string key = KeyOfGame(seed);
    CHECK_TEXT(key + ": " + Game{seed}.Play(), key + ": " + records[key]);
  }
}

}  // namespace release::games

std::string release::RecordGames() {
  std::string text;
  for (unsigned seed = 0; seed < games::kGames; ++seed) {
    text.append(games::KeyOfGame(seed)).append(": ").append(games::Game{seed}.Play()).append("\n");
  }
  return text;
}
