// Every entity asks for a random state of the nine-state character graph.
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "crowd.hpp"
#include "paired.hpp"

namespace benchmarks::request {
namespace {

using namespace animgraph::literals;

enum class State : std::uint8_t { kIdle, kWalk, kRun, kJump, kFall, kLand, kAttack, kHurt, kDeath };

constexpr std::array<std::string_view, 9> kNames{"idle", "walk",   "run",  "jump", "fall",
                                                 "land", "attack", "hurt", "death"};
constexpr std::array kLiterals{"idle"_name, "walk"_name,   "run"_name,  "jump"_name, "fall"_name,
                               "land"_name, "attack"_name, "hurt"_name, "death"_name};

struct HandAnimator {
  State state;
  int frame;
  float timer;
};
static_assert(sizeof(HandAnimator) == 12);

[[gnu::always_inline]] inline bool IsListed(State from, State to) {
  using enum State;
  switch (from) {
    case kIdle:
      switch (to) {
        case kWalk:
        case kJump:
        case kAttack:
        case kHurt:
        case kDeath: return true;
        default: return false;
      }
    case kWalk:
      switch (to) {
        case kIdle:
        case kRun:
        case kJump:
        case kAttack:
        case kHurt:
        case kDeath: return true;
        default: return false;
      }
    case kRun:
      switch (to) {
        case kWalk:
        case kJump:
        case kHurt:
        case kDeath: return true;
        default: return false;
      }
    case kJump: return to == kFall;
    case kFall: return to == kLand;
    case kAttack: return to == kIdle || to == kDeath;
    case kLand:
    case kHurt: return to == kIdle;
    case kDeath: break;
  }
  return false;
}

bool HandRequest(HandAnimator& animator, State to) {
  if (!IsListed(animator.state, to)) return false;
  animator = {to, 0, 0};
  return true;
}

// What the requests' answers are used for.
enum class Caller { kCounts, kBranches };

// Runs `request(entity, state)` for all. Each tick asks for other states, so no predictor can learn them.
class Asker {
 public:
  explicit Asker(std::size_t count) : count_(static_cast<Entity>(count)), wanted_(count + kShifts) {
    Random random;
    for (std::uint8_t& state : wanted_) state = static_cast<std::uint8_t>(random.Below(kNames.size()));
  }

  template <Caller kCaller, class Request>
  void Tick(Request request) {
    shift_ = (shift_ + 10'007) % kShifts;
    const std::uint8_t* wanted = wanted_.data() + shift_;
    std::size_t granted = 0;
    for (Entity entity = 0, count = count_; entity < count; ++entity) {
      const bool moved = request(entity, wanted[entity]);
      if constexpr (kCaller == Caller::kCounts) {
        granted += moved ? 1U : 0U;
      } else if (moved) {
        React();
      }
    }
    granted_ += granted;
    asked_ += count_;
  }

  double share_granted() const { return static_cast<double>(granted_) / static_cast<double>(asked_); }

 private:
  static constexpr std::size_t kShifts = 1 << 20;

  [[gnu::noinline]] void React() { ++granted_; }

  Entity count_;
  std::vector<std::uint8_t> wanted_;
  std::size_t shift_ = 0;
  std::size_t granted_ = 0;
  std::size_t asked_ = 0;
};

// `make_names(graph)` gives the nine states in the form to be measured.
template <Caller kCaller = Caller::kCounts, class MakeNames>
void Measure(const Row& row, MakeNames make_names, animgraph::EventKinds events = animgraph::EventKinds::kNone) {
  Game<animgraph::BasicAnimator<0>> game{row.count};
  game.LoadGraph("character_animgraph.json");
  const auto names = make_names(*game.manager.GetGraph("character_fsm"));

  // Left alone, all would end in `death`. Each tick starts from a mix in which about 40% are allowed.
  Random random;
  std::vector<HandAnimator> hand_start(row.count);
  for (const Entity entity : game.crowd.entities) {
    const std::uint32_t state = random.Below(random.Below(2) == 0 ? 3 : kNames.size());
    hand_start[entity].state = static_cast<State>(state);
    game.system.Attach(entity, {.graph = "character_fsm"});
    game.system.ForceState(entity, kNames[state]);
  }
  game.system.Update(0);
  game.system.ListenTo(events);
  const auto start = game.crowd.animators;
  std::vector<HandAnimator> hand = hand_start;

  Asker hand_asker{row.count};
  Asker asker{row.count};
  const auto by_hand = [animators = hand.data()](Entity entity, std::uint8_t to) {
    return HandRequest(animators[entity], static_cast<State>(to));
  };
  const auto by_library = [&game, &names](Entity entity, std::uint8_t to) {
    return game.system.TransitionToState(entity, names[to]).ok();
  };
  Compare(row, {[&] { hand_asker.Tick<kCaller>(by_hand); }, [&] { hand = hand_start; }},
          {[&] { asker.Tick<kCaller>(by_library); },
           [&] {
             game.crowd.animators = start;
             game.system.DiscardEvents();
           }});

  std::size_t different = 0;
  for (const Entity entity : game.crowd.entities) {
    different += game.system.CurrentStateName(entity) == kNames[static_cast<std::size_t>(hand[entity].state)] ? 0U : 1U;
  }
  CHECK(different == 0);
  CHECK(asker.share_granted() == hand_asker.share_granted());
  CHECK((asker.share_granted() > 0.37 && asker.share_granted() < 0.44));
}

auto Ids(const animgraph::Graph& graph) {
  std::array<animgraph::StateId, kNames.size()> ids;
  for (std::size_t state = 0; state < ids.size(); ++state) ids[state] = graph.FindState(kNames[state]);
  return ids;
}

TEST_CASE("request", "[request]") {
  for (const std::size_t count : EntityCounts()) Measure({"request by id", count, TargetAt(count, 2.5, 1.8)}, Ids);
  const std::size_t count = TypicalCount();
  Measure({"request by hashed literal", count, TargetAt(count, 1.5)},
          [](const animgraph::Graph&) { return kLiterals; });
  Measure({"request by run-time string", count, TargetAt(count, 1.0)}, [](const animgraph::Graph&) { return kNames; });
  Measure<Caller::kBranches>({"request by id, the caller branches on the result", count}, Ids);
  Measure({"request by id, all events on (the baseline has none)", count}, Ids, animgraph::EventKinds::kAll);
}

}  // namespace
}  // namespace benchmarks::request
