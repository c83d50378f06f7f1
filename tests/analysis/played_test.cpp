// Plays random graphs with choices, rates, frames, starts, turns and `onEnd`. What the proofs call impossible must
// never happen, and each cycle that they name must go round.
#include <algorithm>
#include <map>
#include <set>

#include "animgraph/analysis.hpp"
#include "properties/random_game.hpp"
#include "support/support.hpp"

namespace animgraph::test::played {

using detail::Join;

constexpr int kStates = 4;
constexpr int kClips = 6;

// No state has two transitions to one target, so an `exit` and an `enter` tell which was taken.
class Writer {
 public:
  explicit Writer(unsigned seed) : dice_(seed) {
    for (int clip = 0; clip < kClips; ++clip) AddClip("c" + std::to_string(clip));
    std::string states;
    for (int state = 0; state < kStates; ++state) states += State(state);
    graph = Join({"{'id': 'g', 'automatic': true, 'defaultState': '0', 'directions': ['e', 'w'], 'parameters': [",
                  "{'name': 'v', 'type': 'float', 'default': 1}, {'name': 'p', 'type': 'bool'}, ",
                  "{'name': 'go', 'type': 'bool'}, {'name': 'w', 'type': 'window'}, ",
                  "{'name': 's', 'type': 'string', 'values': ['0', '1', '2']}], 'states': [", states, "]}"});
  }

  std::string graph;
  std::string clips;
  std::map<std::string, Lines> targets;  // by state, as tried; that of `onEnd` is the last

 private:
  void AddClip(const std::string& name) {
    std::string recipe;
    for (const char* direction : {"e", "w"}) {
      if (recipe.empty() || dice_.OneIn(4)) recipe = Recipe();
      std::string keys = recipe;
      std::replace(keys.begin(), keys.end(), '?', *direction);
      clips += Join({"{'name': '", name, direction, "', ", keys, "},"});
    }
  }

  // A `?` stands for the direction.
  std::string Recipe() {
    const int last = dice_.Below(3);
    const std::string opens = std::to_string(dice_.Below(last + 1));
    const bool loop = dice_.OneIn(3);
    std::string keys =
        Join({"'frameRange': {'start': 0, 'end': ", std::to_string(last),
              ", 'frameDuration': 0.1}, 'loop': ", loop ? "true" : "false", dice_.OneIn(10) ? ", 'speed': 0" : ""});
    if (!loop && dice_.OneIn(3)) keys += Join({", 'nextAnimation': 'c", std::to_string(dice_.Below(kClips)), "?'"});
    if (dice_.OneIn(2)) keys += Join({", 'windows': [{'name': 'w', 'start': ", opens, ", 'end': ", opens, "}]"});
    return keys;
  }

  std::string Clip() {
    return Join({"'c", dice_.OneIn(6) ? "{s}" : std::to_string(dice_.Below(kClips)), "{direction}'"});
  }

  const char* Plain() {
    return dice_.Pick({"p", "!p", "v > 0", "v <= 0", "s == `0`", "s != `0`", "s != `1` && s != `2`"});
  }

  std::string Condition() {
    std::string condition = dice_.OneIn(2) ? "go" : "true";
    if (dice_.OneIn(2)) condition += dice_.Pick({" && w", " && w", " && !w"});
    if (dice_.OneIn(2)) condition += dice_.OneIn(3) ? " && !animation_complete" : " && animation_complete";
    if (dice_.OneIn(4)) condition += dice_.OneIn(3) ? " && state_time >= 0.25" : " && state_time < 0.15";
    if (dice_.OneIn(3)) condition += Join({" && ", Plain()});
    return condition;
  }

  std::string Start() {
    return Join({", 'start': ", dice_.Pick({"0", "1", "7", "'random'", "'keep'", "'keep'", "'keep'", "'opposite'"})});
  }

  std::string Animation() {
    switch (dice_.Below(10)) {
      case 0: return "[]";
      case 1:
      case 2: return Join({"[{'weight': 1, 'clip': ", Clip(), "}, {'weight': 2, 'clip': ", Clip(), "}]"});
      case 3:
      case 4:
        return Join({"[{'condition': '", Plain(), "', 'clip': ", Clip(), "}, {'condition': '", Plain(),
                     "', 'clip': ", Clip(), "}, {'clip': ", Clip(), "}]"});
      default: return Clip();
    }
  }

  std::string Motion() {
    if (dice_.OneIn(7)) return ", 'frame': {'parameter': 'v', 'from': -2, 'to': 3}";
    std::string keys = dice_.OneIn(4) ? Start() : "";
    if (dice_.OneIn(3)) {
      keys += Join({", 'rate': {'parameter': 'v', ",
                    dice_.Pick({"'min': 0", "'min': -2", "'min': -2", "'min': -2, 'max': -1", "'min': -2, 'max': 0",
                                "'min': -2, 'abs': true", "'min': -2, 'max': -1, 'abs': true", "'max': 0"}),
                    "}"});
    }
    return keys;
  }

  std::string State(int index) {
    const std::string name = std::to_string(index);
    std::string keys = Animation();
    keys += Motion();
    keys += dice_.Pick({"", "", ", 'turn': 'now'", ", 'turn': 'locked'"});
    if (dice_.OneIn(5)) keys += ", 'follow': false";
    int target = dice_.Below(kStates);
    const auto next_target = [&] { return targets[name].emplace_back(std::to_string(target++ % kStates)); };
    std::string ways;
    for (int count = 1 + dice_.Below(3); count > 0; --count) {
      ways += Join({"{'to': '", next_target(), "', 'condition': '", dice_.OneIn(15) ? "" : Condition(), "'",
                    dice_.OneIn(3) ? Start() : "", "},"});
    }
    if (dice_.OneIn(4)) keys += Join({", 'onEnd': '", next_target(), "'"});
    return Join({"{'name': '", name, "', 'animation': ", keys, ", 'transitions': [", ways, "]},"});
  }

  Dice dice_;
};

class Trial {
 public:
  Trial(const Writer& writer, unsigned seed) : writer_(writer), rig_(writer.graph, BankOf(writer.clips)), dice_(seed) {}

  // Counts each kind of claim in `claimed`.
  void Run(std::map<std::string, int>& claimed) {
    const Report report = Analyze(rig_.manager.Bind({"g", "b"}));
    INFO(writer_.graph << '\n' << writer_.clips << '\n' << report.ToString());
    for (const Diagnostic& found : report.diagnostics) ++claimed[Note(found)];
    rig_.system.Update(0.0);
    for (int step = 0; step < 400; ++step) Step();
    CAPTURE(broken_);
    REQUIRE(broken_.empty());
    for (const Way& way : cycles_) {
      INFO(way.first << " -> " << way.second);
      REQUIRE(GoesRoundForSomeValues(way));
    }
  }

 private:
  using Way = std::pair<std::string, std::string>;

  // Pointers are such as `/states/1/transitions/0/condition`. Gives the kind of claim.
  std::string Note(const Diagnostic& found) {
    const std::string code{ToString(found.code)};
    const std::string state = found.pointer.substr(8, 1);
    const std::string key = found.pointer.substr(10, found.pointer.find('/', 10) - 10);
    const auto position = [&] { return std::stoul(found.pointer.substr(11 + key.size())); };
    if (key == "transitions") {
      const Way way{state, writer_.targets.at(state).at(position())};
      (code == "never-true" ? never_ : code == "shadowed" ? shadowed_ : cycles_).insert(way);
    } else if (key == "onEnd") {
      never_.emplace(state, writer_.targets.at(state).back());
    } else if (key == "animation" && (code == "never-true" || code == "shadowed")) {
      unplayed_.emplace(state, position());
    } else if (key == "name" && code == "stuck") {
      stuck_.emplace(state, found.message.substr(found.message.find("once '") + 6, 3));
    }
    return Join({code, " ", key});
  }

  // True if the call entered a state.
  bool MakeCall() {
    System& system = rig_.system;
    const std::string state = std::to_string(dice_.Below(kStates));
    switch (dice_.Below(14)) {
      case 0: system.SetParameter(0, "p", dice_.OneIn(2)); break;
      case 1: system.SetParameter(0, "s", dice_.Pick({"0", "1", "2"})); break;
      case 2: system.SetDirection(0, dice_.Pick({"e", "w"})); break;
      case 3:
      case 4: system.SetParameter(0, "v", dice_.Pick({-2.F, -1.F, 0.F, 1.F, 3.F})); break;
      case 5:
      case 6: system.SetParameter(0, "go", dice_.OneIn(3)); break;
      case 7: trapped_ = !system.SeekFrame(0, dice_.Below(3)) && trapped_; break;
      case 8: return static_cast<bool>(system.TransitionToState(0, state));
      case 9: return static_cast<bool>(system.ForceState(0, state));
      default: break;
    }
    return false;
  }

  void Step() {
    bool by_call = MakeCall();
    trapped_ = trapped_ && !by_call;
    rig_.system.Update(dice_.Pick({0.0, 0.03, 0.1, 0.1, 0.35}));
    std::string from;
    std::string finished;
    std::map<std::int64_t, std::set<std::string>> entered;  // by instant
    for (const System::Event& event : rig_.system.Events()) {
      if (event.kind == EventKind::kExit) from = event.name;
      if (event.kind == EventKind::kFinish) finished = event.name;
      if (event.kind != EventKind::kEnter) continue;
      finished.clear();
      if (std::exchange(by_call, false)) continue;
      Judge({from, std::string{event.name}}, entered[event.offset.count()]);
      entered[event.offset.count()].emplace(event.name);
    }
    const Explanation now = rig_.system.Explain(0);
    const std::string state{now.state};
    trapped_ = trapped_ || (rig_.system.IsAnimationComplete(0) && stuck_.contains({state, finished}));
    for (std::size_t i = 0; i < now.choices.size(); ++i) {
      if (now.choices[i].playing && unplayed_.contains({state, i})) broken_.insert("a choice of " + state);
    }
  }

  // A transition that is beaten may fire where settling passes over an earlier one, whose target it has `entered`.
  void Judge(const Way& way, const std::set<std::string>& entered) {
    const Lines& targets = writer_.targets.at(way.first);
    const bool passed_over = std::any_of(targets.begin(), std::find(targets.begin(), targets.end(), way.second),
                                         [&](const std::string& earlier) { return entered.contains(earlier); });
    trapped_ = trapped_ && !passed_over;
    if (never_.contains(way) || (shadowed_.contains(way) && !passed_over) || (trapped_ && way.first != way.second))
      broken_.insert(Join({way.first, " -> ", way.second}));
  }

  bool GoesRoundForSomeValues(const Way& way) {
    System& system = rig_.system;
    for (int code = 0; code < 2 * 2 * 2 * 2 * 3 * 2; ++code) {
      system.SetParameter(0, "p", (code & 1) != 0);
      system.SetParameter(0, "go", (code & 2) == 0);
      system.SetParameter(0, "v", (code & 4) != 0 ? -1 : 1);
      system.SetDirection(0, (code & 8) != 0 ? "e" : "w");
      system.SetParameter(0, "s", std::to_string(code / 16 % 3));
      system.ForceState(0, way.first);
      if (code >= 48) system.Seek(0, 100);
      if (GoesRound(way)) return true;
    }
    return false;
  }

  // Settling would stop a cycle, so this makes a request for each transition that holds.
  bool GoesRound(const Way& way) {
    int rounds = 0;
    Way next = way;
    for (int step = 0; step < 100 && rounds < 10; ++step) {
      rounds += next == way ? 1 : 0;
      rig_.system.TransitionToState(0, next.second);
      const Explanation now = rig_.system.Explain(0);
      const auto first = std::find_if(now.transitions.begin(), now.transitions.end(), [](const auto& transition) {
        return transition.status == ExplainedTransition::Status::kHolds;
      });
      if (first == now.transitions.end()) return false;
      next = {std::string{now.state}, std::string{first->to}};
    }
    return rounds == 10;
  }

  const Writer& writer_;
  BasicRig<> rig_;
  Dice dice_;
  std::set<Way> never_;
  std::set<Way> shadowed_;
  std::set<Way> cycles_;
  std::set<std::pair<std::string, std::size_t>> unplayed_;  // a state and one of its choices
  std::set<std::pair<std::string, std::string>> stuck_;     // a state and the clip that it cannot leave
  bool trapped_ = false;                                    // such a clip has ended
  std::set<std::string> broken_;                            // what happened against the proofs
};

TEST_CASE("nothing that the proofs call impossible happens in play", "[analysis]") {
  std::map<std::string, int> claimed;
  for (unsigned seed = 0; seed < 500; ++seed) {
    INFO("seed " << seed);
    const Writer writer{seed};
    Trial{writer, seed}.Run(claimed);
  }
  for (const char* claim : {"never-true transitions", "shadowed transitions", "condition-cycle transitions",
                            "stuck name", "never-true onEnd", "shadowed animation"}) {
    INFO(claim);
    CHECK(claimed[claim] > 40);
  }
}

}  // namespace animgraph::test::played
