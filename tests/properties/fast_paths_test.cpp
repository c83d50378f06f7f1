// The fast paths against the general routine, which states the rules.
#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <sstream>

#include "properties/corners.hpp"
#include "properties/logic_game.hpp"
#include "properties/motion_game.hpp"
#include "properties/rich_calls.hpp"
#include "properties/rich_game.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

using RoomyAnimator = BasicAnimator<64>;
using RoomyWorld = BasicWorld<RoomyAnimator>;

// Without ForEachChunk, an update gathers the animators one by one.
struct OneByOneTraits {
  using Entity = std::uint32_t;
  static RoomyAnimator* Find(RoomyWorld& world, Entity entity) { return &world.animators[entity]; }
  static void ForEach(RoomyWorld& world, auto&& f) {
    for (const Entity entity : world.entities) f(entity, world.animators[entity]);
  }
  static void Show(RoomyWorld& world, Entity entity, const Frame& frame) {
    EcsTraits<RoomyWorld>::Show(world, entity, frame);
  }
};

// One game played twice, with the fast paths and without. It fails the test at the first difference.
template <class Traits = EcsTraits<RoomyWorld>>
class BothRoutines {
 public:
  BothRoutines(std::size_t entities, unsigned seed) : world_(entities), general_(entities), dice_(seed) {
    detail::Access::DataOf(general_.manager)->general_only = true;
  }

  template <class Definition>
  void Load(const Definition& definition) {
    for (AnimationManager* manager : {&manager_, &general_.manager}) {
      const Report report = ReloadDefinition(*manager, definition);
      if (!report.ok()) FAIL(report.ToString());
    }
  }

  void LoadGamedata() {
    for (AnimationManager* manager : {&manager_, &general_.manager})
      REQUIRE(LoadDirectory(*manager, ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations").ok());
  }

  void Attach(const BindOptions& options) {
    graph_ = options.graph;
    for (const std::uint32_t entity : world_.entities) {
      const Report report = system_.Attach(entity, options);
      if (!report.ok() || !general_.system.Attach(entity, options).ok()) FAIL(report.ToString());
    }
  }

  void ListenTo(EventKinds kinds) {
    system_.ListenTo(kinds);
    general_.system.ListenTo(kinds);
  }

  // Half of the calls are then those of the game, and each animator is checked for being valid.
  void UseCallsOf(const MotionGame& /*game*/) { motion_calls_ = true; }
  void UseCallsOf(const LogicGame& /*game*/) { motion_calls_ = logic_calls_ = true; }

  // How often a request took one bit test, and left entering to the next update.
  int fast_requests() const { return fast_requests_; }

  void CountIn(Corners& corners) { corners_ = &corners; }

  // In each tick, an entity gets calls with odds of one in `calm`.
  void Play(int ticks, int calm) {
    for (int tick = 0; tick < ticks; ++tick) {
      CAPTURE(tick);
      for (const std::uint32_t entity : world_.entities) {
        if (!dice_.OneIn(calm)) continue;
        for (int calls = 1 + dice_.Below(3); calls > 0; --calls) Call(entity);
      }
      // Round steps land on the ends of frames, timers and buffers.
      Update(dice_.OneIn(12) ? dice_.Pick({0, 1, 100'000, 130'000, 700'000})
                             : dice_.Pick({10'000, 10'000, 16'667, 20'000, 33'000, 50'000}));
    }
  }

  const detail::BindingData& binding() const {
    return detail::Access::DataOf(manager_)->BindingOf(detail::Access::DataOf(world_.animators[0]).core);
  }

 private:
  void Call(std::uint32_t entity) {
    const bool of_motion = motion_calls_ && dice_.OneIn(2);
    const auto call = [&](auto& system, const AnimationManager& manager, Dice& dice) {
      if (of_motion && logic_calls_) return LogicGame::Call(system, manager, entity, dice);
      return of_motion ? MotionGame::Call(system, entity, dice)
                       : MakeRichCall(system, *manager.GetGraph(graph_), entity, dice);
    };
    Dice same_dice = dice_;
    const Result fast = call(system_, manager_, dice_);
    const Result general = call(general_.system, general_.manager, same_dice);
    if (fast != general)
      FAIL("entity " << entity << ": " << ToString(fast.reason()) << ", not " << ToString(general.reason()));
    if (detail::Access::DataOf(world_.animators[entity]).core.countdown.entry_pending())
      fast_requests_ += requested_.insert(entity).second ? 1 : 0;
    if (system_.Checksum(entity) != general_.system.Checksum(entity))
      FAIL("the checksums differ after a call: " << Describe(entity));
    ExpectValid(entity);
  }

  void ExpectValid(std::uint32_t entity) const {
    if (motion_calls_ && !manager_.IsValid(world_.animators[entity])) FAIL("not valid: " << Describe(entity));
  }

  // A request moves the frame at once only in the general routine. If the frame then comes back, only that shows it
  // again.
  bool SpritesAgree(std::uint32_t entity) const {
    const RoomyWorld::Sprite &fast = world_.sprites[entity], &general = general_.world.sprites[entity];
    return fast == general || (fast.rect == general.rect && fast.shows == 0 && requested_.contains(entity));
  }

  void Update(int microseconds) {
    CAPTURE(microseconds);
    for (const std::uint32_t entity : world_.entities)
      world_.sprites[entity].shows = general_.world.sprites[entity].shows = 0;
    system_.Update(std::chrono::microseconds{microseconds});
    const auto update = [&] { general_.system.Update(std::chrono::microseconds{microseconds}); };
    corners_ != nullptr ? corners_->Watch(general_, update) : update();
    for (const std::uint32_t entity : world_.entities) {
      if (world_.animators[entity] != general_.world.animators[entity]) FAIL("the bytes differ: " << Describe(entity));
      if (!SpritesAgree(entity)) FAIL("the sprites differ: " << Describe(entity));
      ExpectValid(entity);
    }
    requested_.clear();
    const auto fast = system_.Events();
    const auto general = general_.system.Events();
    if (!std::equal(fast.begin(), fast.end(), general.begin(), general.end()))
      REQUIRE(LinesOf(fast) == LinesOf(general));
    for (std::size_t i = 0; i < fast.size(); ++i) {
      if (fast[i].name == "motion" &&
          MotionOf(manager_.DataOf(fast[i])) != MotionOf(general_.manager.DataOf(general[i])))
        FAIL("the motion differs: " << Describe(fast[i].entity));
    }
  }

  static Motion MotionOf(EventData data) { return {data.Number("x"), data.Number("y")}; }

  static Lines LinesOf(std::span<const System::Event> events) {
    Lines lines;
    for (const System::Event& event : events) {
      lines.push_back(detail::Join({std::to_string(event.entity), " ", ToString(event.kind), " ", event.name, " ",
                                    std::to_string(event.offset.count())}));
    }
    return lines;
  }

  std::string Describe(std::uint32_t entity) const {
    std::ostringstream text;
    text << "entity " << entity;
    for (const RoomyWorld* world : {&world_, &general_.world}) {
      const auto& data = detail::Access::DataOf(world->animators[entity]);
      const detail::AnimatorCore& core = data.core;
      text << "\nstate " << core.state << ", frame " << core.frame() << ", time " << core.state_time() << ", speed "
           << core.clock_speed << ", shows " << world->sprites[entity].shows << std::hex << ", flags "
           << int{core.flags} << ", countdown " << std::bit_cast<std::uint64_t>(core.countdown) << ", room";
      for (const detail::Word word : data.words) text << ' ' << word;
      text << std::dec;
    }
    return text.str();
  }

  RoomyWorld world_;
  AnimationManager manager_;
  AnimationSystem<RoomyWorld, Traits> system_{world_, manager_};
  BasicRig<RoomyAnimator> general_;
  std::string_view graph_;
  std::set<std::uint32_t> requested_;  // since the last update
  Dice dice_;
  bool motion_calls_ = false;
  bool logic_calls_ = false;
  int fast_requests_ = 0;
  Corners* corners_ = nullptr;
};

constexpr std::array kHeardKinds{EventKinds::kAll,
                                 EventKinds::kNone,
                                 EventKinds::kFrame,
                                 EventKinds::kAll,
                                 EventKinds::kEnter,
                                 EventKinds::kClose,
                                 EventKinds::kOpen,
                                 EventKinds::kAll,
                                 EventKinds::kLoop,
                                 EventKinds::kFinish,
                                 EventKinds::kExit | EventKinds::kFrame};
constexpr unsigned kGameShapes = 6;

template <class Traits>
RichGame StartRichGame(BothRoutines<Traits>& both, unsigned seed, std::string_view bank = "b", bool automatic = true) {
  RichGame game{static_cast<GameShape>(seed % kGameShapes), seed};
  GraphDefinition graph = game.MakeGraph();
  graph.automatic = automatic;
  both.Load(graph);
  both.Load(game.MakeBank());
  both.ListenTo(kHeardKinds[seed % kHeardKinds.size()]);
  both.Attach({"g", bank});
  return game;
}

template <class Game = MotionGame, class Traits>
Game StartMotionGame(BothRoutines<Traits>& both, unsigned seed, EventKinds kinds, std::string_view bank = "b") {
  Game game{seed};
  both.Load(game.MakeGraph());
  both.Load(game.MakeBank());
  both.ListenTo(kinds);
  both.Attach({"g", bank});
  both.UseCallsOf(game);
  return game;
}

template <class Traits, class Game>
void PlayThroughReloads(BothRoutines<Traits>& both, Game game) {
  for (int round = 0; round < 4; ++round) {
    CAPTURE(round);
    both.Play(15, 4);
    if (round != 1) both.Load(game.MakeGraph());
    if (round != 2) both.Load(game.MakeBank());
  }
  both.Play(15, 4);
  CHECK_FALSE(both.binding().retired);
}

template <class Traits, class Game>
void PlayInBlocks(BothRoutines<Traits>& both, Game game) {
  both.Play(6, 3);
  both.Play(12, 200);  // few requests are not set aside
  both.Load(game.MakeBank());
  both.Play(6, 10);
  CHECK(both.binding().fast.entries != nullptr);
}

}  // namespace

TEST_CASE("the fast paths follow the rules in graphs of every shape", "[properties]") {
  int with_table = 0, with_only_terms = 0, with_general_states = 0, with_neither = 0;
  for (unsigned seed = 0; seed < 120 * kGameFactor; ++seed) {
    CAPTURE(seed);
    BothRoutines<> both{8, seed};
    StartRichGame(both, seed);
    both.Play(60, 3);
    both.Play(60, 20);
    const detail::FastPaths& fast = both.binding().fast;
    ++(fast.entries == nullptr ? with_neither : fast.table.rows != nullptr ? with_table : with_only_terms);
    const auto& results = both.binding().automaton->terms.results;
    const auto is_general = [](detail::TermResult result) { return result.target == detail::TermResult::kGeneral; };
    with_general_states += std::any_of(results.begin(), results.end(), is_general) ? 1 : 0;
  }
  CHECK(with_table >= 10);
  CHECK(with_only_terms >= 10);
  CHECK(with_general_states >= 10);
  CHECK(with_neither >= 5);
}

TEST_CASE("the fast paths follow the rules without a bank, and in manual graphs", "[properties]") {
  for (unsigned seed = 1000; seed < 1000 + 40 * kGameFactor; ++seed) {
    CAPTURE(seed);
    BothRoutines<> both{8, seed};
    const bool manual = seed % 5 < 2;
    StartRichGame(both, seed, manual && seed % 7 != 0 ? "b" : "", !manual);
    both.Play(80, 5);
    CHECK(both.binding().automatic != manual);
  }
}

TEST_CASE("the fast paths follow the rules through reloads", "[properties]") {
  for (unsigned seed = 2000; seed < 2000 + 18 * kGameFactor; ++seed) {
    CAPTURE(seed);
    BothRoutines<OneByOneTraits> both{8, seed};
    PlayThroughReloads(both, StartRichGame(both, seed));
  }
}

TEMPLATE_TEST_CASE("the fast paths keep the order of events over several blocks", "[properties]", EcsTraits<RoomyWorld>,
                   OneByOneTraits) {
  for (const unsigned seed : {0U, 7U, 13U}) {
    CAPTURE(seed);
    BothRoutines<TestType> both{530, seed};
    PlayInBlocks(both, StartRichGame(both, seed));
  }
}

TEST_CASE("the fast paths follow the rules of motion", "[properties]") {
  constexpr unsigned kGames = 96 * kGameFactor;
  Corners corners;
  std::array<unsigned, MotionGame::kShapes> with_table{};
  for (unsigned seed = 0; seed < kGames; ++seed) {
    CAPTURE(seed);
    BothRoutines<> both{6, seed};
    const EventKinds kinds = seed % 3 == 0 ? kHeardKinds[seed % kHeardKinds.size()] : EventKinds::kAll;
    StartMotionGame(both, seed, kinds, seed % 13 == 12 ? "" : "b");
    if (kinds == EventKinds::kAll) both.CountIn(corners);
    both.Play(50, 3);
    both.Play(30, 12);
    with_table[seed % MotionGame::kShapes] += both.binding().fast.table.rows != nullptr ? 1U : 0U;
  }
  corners.ExpectEach(5);
  for (const MotionShape shape : {MotionShape::kDense, MotionShape::kSparse, MotionShape::kHero})
    CHECK(with_table[static_cast<std::size_t>(shape)] >= kGames / 20);
}

TEST_CASE("the fast paths follow the rules of groups and travel", "[properties]") {
  constexpr unsigned kGames = 96 * kGameFactor;
  Corners corners;
  std::array<unsigned, MotionGame::kShapes> with_table{}, fast_requests{};
  unsigned with_only_terms = 0;
  for (unsigned seed = 0; seed < kGames; ++seed) {
    CAPTURE(seed);
    BothRoutines<> both{6, seed};
    const EventKinds kinds = seed % 3 == 0 ? kHeardKinds[seed % kHeardKinds.size()] : EventKinds::kAll;
    StartMotionGame<LogicGame>(both, seed, kinds, seed % 13 == 12 ? "" : "b");
    if (kinds == EventKinds::kAll) both.CountIn(corners);
    both.Play(50, 3);
    both.Play(30, 12);
    const detail::FastPaths& fast = both.binding().fast;
    with_table[seed % MotionGame::kShapes] += fast.table.rows != nullptr ? 1U : 0U;
    with_only_terms += fast.table.rows == nullptr && fast.entries != nullptr ? 1U : 0U;
    fast_requests[seed % MotionGame::kShapes] += static_cast<unsigned>(both.fast_requests());
  }
  corners.ExpectEachOfLogic(10);
  CHECK(with_only_terms >= kGames / 20);
  for (const MotionShape shape : {MotionShape::kSparse, MotionShape::kHero}) {
    CHECK(with_table[static_cast<std::size_t>(shape)] >= kGames / 20);
    CHECK(fast_requests[static_cast<std::size_t>(shape)] >= kGames / 4);
  }
}

TEMPLATE_TEST_CASE("the fast paths follow the rules of motion and logic through reloads", "[properties]", MotionGame,
                   LogicGame) {
  for (unsigned seed = 0; seed < 8 * kGameFactor; ++seed) {
    CAPTURE(seed);
    BothRoutines<OneByOneTraits> both{6, seed};
    PlayThroughReloads(both, StartMotionGame<TestType>(both, seed, kHeardKinds[seed % kHeardKinds.size()]));
  }
}

TEMPLATE_TEST_CASE("the fast paths of motion and logic keep the order of events over several blocks", "[properties]",
                   MotionGame, LogicGame) {
  for (unsigned game = 0; game < kGameFactor; ++game) {
    const unsigned seed = game * MotionGame::kShapes + static_cast<unsigned>(MotionShape::kHero);
    CAPTURE(seed);
    BothRoutines<> both{530, seed};
    PlayInBlocks(both, StartMotionGame<TestType>(both, seed, EventKinds::kAll));
  }
}

TEST_CASE("the fast paths follow the rules for the shipped characters", "[properties]") {
  BothRoutines<> both{20, 1};
  both.LoadGamedata();
  for (const BindOptions& options : {BindOptions{"platformer_hero_fsm", "platformer_hero"},
                                     {"minotaur_fsm", "minotaur"},
                                     {"action_hero_fsm", "action_hero"}}) {
    for (const EventKinds kinds : {EventKinds::kAll, EventKinds::kFrame, EventKinds::kNone}) {
      both.ListenTo(kinds);
      both.Attach(options);
      both.Play(150, 6);
      CHECK(both.binding().fast.entries != nullptr);
    }
  }
}

}  // namespace animgraph::test
