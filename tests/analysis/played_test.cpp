// Plays random graphs with choices, rates, frames, starts, turns, `onEnd`, groups, `restart` and travel. What the
// proofs call impossible must never happen, and each cycle that they name must go round.
#include <algorithm>
#include <map>
#include <set>

#include "analysis/random_graphs.hpp"
#include "animgraph/analysis.hpp"
#include "properties/random_game.hpp"
#include "support/support.hpp"

namespace animgraph::test::played {

using detail::Join;

constexpr int kStates = 4;
constexpr int kClips = 6;

// What the entries read.
struct Values {
  bool p = false;
  float v = 1;
  std::string s = "0";

  bool Satisfy(std::string_view plain) const {
    if (plain.ends_with('p')) return p == (plain == "p");
    if (plain.starts_with('v')) return (v > 0) == (plain == "v > 0");
    return plain.empty() || (s == "0") == (plain != "s != `0`");
  }
};

struct Way {
  std::string pointer;
  std::string to;
  std::string start{};  // as written
};

struct Item {
  std::string to;
  std::string condition;
};

// States are named by their numbers. In two graphs of three, the first ones lie in the group `G`, and the junction `J`
// may lead to that.
class Writer {
 public:
  explicit Writer(unsigned seed) : dice_(seed), inside_(seed % 3 == 0 ? 0 : 1 + dice_.Below(kStates - 1)) {
    for (int clip = 0; clip < kClips; ++clip) AddClip("c" + std::to_string(clip));
    const std::string group = inside_ > 0 ? Entry("G") : "";
    const std::string junction = inside_ > 0 ? Entry("J") : "";
    const std::string shared =
        dice_.OneIn(3) ? Shared("/transitions/0", dice_.Pick({"'from': '*'", "'from': '*', 'priority': 1"})) : "";
    std::string states = inside_ > 0 ? Join({"{", group, GroupKeys(), "}, {", junction, "},"}) : "";
    for (int state = inside_; state < kStates; ++state) states += State(state);
    graph = Join({"{'id': 'g', 'automatic': true, 'defaultState': '", Target(), "', 'directions': ['e', 'w'], ",
                  "'parameters': [{'name': 'v', 'type': 'float', 'default': 1}, {'name': 'p', 'type': 'bool'}, ",
                  "{'name': 'go', 'type': 'bool'}, {'name': 'w', 'type': 'window'}, {'name': 't', 'type': 'trigger'}, ",
                  "{'name': 's', 'type': 'string', 'values': ['0', '1', '2']}], 'transitions': [", shared,
                  "], 'states': [", states, "]}"});
  }

  std::string PointerOf(int state) const {
    return state < inside_ ? "/states/0/states/" + std::to_string(state)
                           : "/states/" + std::to_string(inside_ > 0 ? state - inside_ + 2 : state);
  }

  std::string StateOf(const std::string& target, const Values& values) const {
    if (!entries_.contains(target)) return target;
    const std::vector<Item>& entry = entries_.at(target);
    return StateOf(
        std::find_if(entry.begin(), entry.end(), [&](const Item& item) { return values.Satisfy(item.condition); })->to,
        values);
  }

  std::string graph;
  std::string clips;
  std::map<std::string, std::vector<Way>> ways;  // by state, as tried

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
    if (dice_.OneIn(4)) {
      condition +=
          dice_.Pick({" && frame() == 0", " && frame() == 1", " && frame() >= 2", " && frame() < 2",
                      " && progress() == 0", " && progress() >= 0.5", " && progress() > 0.6", " && progress() == 1"});
    }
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

  std::string Target() {
    return inside_ > 0 && dice_.OneIn(3) ? dice_.Pick({"G", "J"}) : std::to_string(dice_.Below(kStates));
  }

  std::string Entry(const std::string& name) {
    std::string text = Join({"'name': '", name, "', 'entry': ["});
    for (int left = dice_.Below(3); left >= 0; --left) {
      const Item& item = entries_[name].emplace_back(
          Item{name == "J" && dice_.OneIn(3) ? "G" : std::to_string(dice_.Below(kStates)), left > 0 ? Plain() : ""});
      text += Join({"{'to': '", item.to, "', 'condition': '", item.condition, "'},"});
    }
    return text + "]";
  }

  bool CanGive(const std::string& target, const std::string& state) const {
    if (!entries_.contains(target)) return target == state;
    const std::vector<Item>& entry = entries_.at(target);
    return std::any_of(entry.begin(), entry.end(), [&](const Item& item) { return CanGive(item.to, state); });
  }

  Way RandomWay(std::string pointer) { return {std::move(pointer), Target(), dice_.OneIn(3) ? Start() : ""}; }

  std::string Shared(const std::string& pointer, std::string_view keys) {
    const Way way = RandomWay(pointer);
    const bool restart = dice_.OneIn(2);
    for (int state = 0; state < (pointer.starts_with("/states") ? inside_ : kStates); ++state) {
      const std::string name = std::to_string(state);
      if (restart || !(CanGive(way.to, name) || (way.to == "G" && state < inside_))) ways[name].push_back(way);
    }
    return Join({"{", keys, ", 'to': '", way.to, "', 'condition': '", dice_.OneIn(3) ? "t && " : "", Condition(), "'",
                 way.start, restart ? ", 'restart': true}" : "}"});
  }

  std::string InheritableKeys() {
    return Join({dice_.Pick({"", "", ", 'turn': 'now'", ", 'turn': 'locked'"}),
                 dice_.OneIn(5) ? ", 'follow': false" : "",
                 dice_.Pick({"", "", ", 'leave': 'now'", ", 'leave': 'end'"})});
  }

  std::string GroupKeys() {
    std::string keys = InheritableKeys();
    if (dice_.OneIn(2)) keys += Join({", 'transitions': [", Shared("/states/0/transitions/0", "'priority': 0"), "]"});
    if (dice_.OneIn(3)) group_on_end_ = Target();
    if (!group_on_end_.empty()) keys += Join({", 'onEnd': '", group_on_end_, "'"});
    keys += ", 'states': [";
    for (int state = 0; state < inside_; ++state) keys += State(state);
    return keys + "]";
  }

  std::string State(int index) {
    const std::string name = std::to_string(index);
    std::string keys = Join({Animation(), Motion(), InheritableKeys()});
    std::string own;
    for (int i = 0, count = 1 + dice_.Below(3); i < count; ++i) {
      const Way& way = ways[name].emplace_back(RandomWay(PointerOf(index) + "/transitions/" + std::to_string(i)));
      own += Join({"{'to': '", way.to, "', 'condition': '", dice_.OneIn(12) ? "" : Condition(), "'", way.start, "},"});
    }
    if (dice_.OneIn(4)) {
      keys += Join({", 'onEnd': '", ways[name].emplace_back(Way{PointerOf(index) + "/onEnd", Target()}).to, "'"});
    } else if (index < inside_ && !group_on_end_.empty()) {
      ways[name].push_back({"/states/0/onEnd", group_on_end_});
    }
    return Join({"{'name': '", name, "', 'animation': ", keys, ", 'transitions': [", own, "]},"});
  }

  Dice dice_;
  int inside_;  // so many states lie in the group
  std::map<std::string, std::vector<Item>> entries_;
  std::string group_on_end_;
};

class Trial {
 public:
  Trial(const Writer& writer, unsigned seed) : writer_(writer), rig_(writer.graph, BankOf(writer.clips)), dice_(seed) {}

  // Counts each kind of claim in `claimed`.
  void Run(std::map<std::string, unsigned>& claimed) {
    const Report report = Analyze(rig_.manager.Bind({"g", "b"}));
    INFO(writer_.graph << '\n' << writer_.clips << '\n' << report.ToString());
    for (const Diagnostic& found : report.diagnostics) ++claimed[Note(found)];
    rig_.system.Update(0.0);
    for (int step = 0; step < 400; ++step) Step();
    CAPTURE(broken_);
    REQUIRE(broken_.empty());
    for (const auto& [state, pointer] : cycles_) {
      INFO(state << " by " << pointer);
      REQUIRE(GoesRoundForSomeValues(state, pointer));
    }
  }

 private:
  // Gives the kind of claim.
  std::string Note(const Diagnostic& found) {
    std::string code{ToString(found.code)};
    const std::string item = found.pointer.substr(0, found.pointer.rfind('/'));
    const auto after = [&](std::string_view words, std::size_t length) {
      return found.message.substr(found.message.find(words) + words.size(), length);
    };
    const auto within = [&](const char* key) { return found.pointer.find(key) != std::string::npos; };
    if (code == "condition-cycle") {
      cycles_.emplace(after("instant, '", 1), item);
    } else if (within("/transitions/")) {
      (code == "never-true" ? never_ : shadowed_).insert(item);
      return code + (found.message.find("() is only") != std::string::npos ? " place" : " transition");
    } else if (within("/onEnd")) {
      REQUIRE((found.pointer != "/states/0/onEnd" || writer_.PointerOf(0) == "/states/0"));
      never_.insert(found.pointer);
      return code + " onEnd";
    } else if (within("/animation/") && (code == "never-true" || code == "shadowed")) {
      never_.insert(item);
      return code + " choice";
    } else if (code == "stuck" && found.message.starts_with("nothing can leave")) {
      stuck_.emplace(after("state '", 1), after("once '", 3));
      return "stuck state";
    }
    return code;
  }

  void Set(const Values& values) {
    values_ = values;
    rig_.system.SetParameter(0, "p", values.p);
    rig_.system.SetParameter(0, "v", values.v);
    rig_.system.SetParameter(0, "s", values.s);
  }

  // True if the call entered a state.
  bool MakeCall() {
    System& system = rig_.system;
    const std::string state = dice_.Pick({"0", "1", "2", "3", "G", "J"});
    switch (dice_.Below(16)) {
      case 0: Set({dice_.OneIn(2), values_.v, values_.s}); break;
      case 1: Set({values_.p, values_.v, dice_.Pick({"0", "1", "2"})}); break;
      case 2: system.SetDirection(0, dice_.Pick({"e", "w"})); break;
      case 3:
      case 4: Set({values_.p, dice_.Pick({-2.F, -1.F, 0.F, 1.F, 3.F}), values_.s}); break;
      case 5:
      case 6: system.SetParameter(0, "go", dice_.OneIn(3)); break;
      case 7: trapped_ = !system.SeekFrame(0, dice_.Below(3)) && trapped_; break;
      case 8: return static_cast<bool>(system.TransitionToState(0, state));
      case 9: return static_cast<bool>(system.ForceState(0, state));
      case 10: system.TravelTo(0, state); break;
      case 11: system.Fire(0, "t"); break;
      default: break;
    }
    return false;
  }

  void Step() {
    bool by_call = MakeCall();
    trapped_ = trapped_ && !by_call;
    const bool travels = static_cast<bool>(rig_.system.TravelGoal(0));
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
      Judge(from, event.name, entered[event.offset.count()], travels);
      entered[event.offset.count()].emplace(event.name);
    }
    const Explanation now = rig_.system.Explain(0);
    const std::string state{now.state};
    trapped_ = trapped_ || (rig_.system.IsAnimationComplete(0) && stuck_.contains({state, finished}));
    for (std::size_t i = 0; i < now.choices.size(); ++i) {
      if (now.choices[i].playing &&
          never_.contains(writer_.PointerOf(std::stoi(state)) + "/animation/" + std::to_string(i)))
        broken_.insert("a choice of " + state);
    }
  }

  // Some transition that leads there must be one that can fire. One that is beaten may, where settling passes over an
  // earlier one, whose target it has `entered`. Travel may take an `onEnd` that never comes.
  void Judge(const std::string& from, std::string_view to, const std::set<std::string>& entered, bool travels) {
    bool passed_over = false;
    bool possible = false;
    for (const Way& way : writer_.ways.at(from)) {
      const std::string target = writer_.StateOf(way.to, values_);
      if (target == to) {
        const bool never = never_.contains(way.pointer) && !(travels && way.pointer.ends_with("onEnd"));
        possible = possible || (!never && (passed_over || !shadowed_.contains(way.pointer)));
        trapped_ = trapped_ && !passed_over;
      }
      passed_over = passed_over || entered.contains(target);
    }
    if (!possible || (trapped_ && from != to)) broken_.insert(Join({from, " -> ", to}));
  }

  bool GoesRoundForSomeValues(const std::string& state, const std::string& pointer) {
    System& system = rig_.system;
    for (int code = 0; code < 2 * 2 * 2 * 2 * 3 * 2; ++code) {
      Set({(code & 1) != 0, (code & 4) != 0 ? -1.F : 1.F, std::to_string(code / 16 % 3)});
      system.SetParameter(0, "go", (code & 2) == 0);
      system.SetDirection(0, (code & 8) != 0 ? "e" : "w");
      system.ForceState(0, state);
      if (code >= 48) system.Seek(0, 100);
      if (GoesRound(state, pointer)) return true;
    }
    return false;
  }

  // Settling would stop a cycle, so this makes a request for each transition that holds. A request takes the `start`
  // of the first transition that leads to its state, so a round that needs another's is given up as sound.
  bool GoesRound(const std::string& state, const std::string& pointer) {
    constexpr int kRounds = 4;
    const std::vector<Way>& blamed_among = writer_.ways.at(state);
    const Way* blamed = &*std::find_if(blamed_among.begin(), blamed_among.end(),
                                       [&](const Way& way) { return way.pointer == pointer; });
    int rounds = 0;
    const Way* next = blamed;
    std::string at = state;
    for (int step = 0; step < 12 * kRounds && rounds < kRounds; ++step) {
      rounds += next == blamed ? 1 : 0;
      const std::string target = writer_.StateOf(next->to, values_);
      const std::vector<Way>& ways = writer_.ways.at(at);
      const auto leads_there = [&](const Way& way) { return writer_.StateOf(way.to, values_) == target; };
      if (std::find_if(ways.begin(), ways.end(), leads_there)->start != next->start) return true;
      rig_.system.TransitionToState(0, next->to);
      const Explanation now = rig_.system.Explain(0);
      const auto first = std::find_if(now.transitions.begin(), now.transitions.end(), [](const auto& transition) {
        return transition.status == ExplainedTransition::Status::kHolds;
      });
      if (first == now.transitions.end()) return false;
      at = now.state;
      next = &writer_.ways.at(at).at(static_cast<std::size_t>(first - now.transitions.begin()));
    }
    return rounds == kRounds;
  }

  const Writer& writer_;
  BasicRig<> rig_;
  Dice dice_;
  Values values_;
  std::set<std::string> never_;  // these two hold the pointers of transitions and choices
  std::set<std::string> shadowed_;
  std::set<std::pair<std::string, std::string>> cycles_;  // a state and the pointer of one of its transitions
  std::set<std::pair<std::string, std::string>> stuck_;   // a state and the clip that it cannot leave
  bool trapped_ = false;                                  // such a clip has ended
  std::set<std::string> broken_;                          // what happened against the proofs
};

TEST_CASE("nothing that the proofs call impossible happens in play", "[analysis]") {
  std::map<std::string, unsigned> claimed;
  for (unsigned seed = 0; seed < kPlayedGraphs; ++seed) {
    INFO("seed " << seed);
    const Writer writer{seed};
    Trial{writer, seed}.Run(claimed);
  }
  for (const char* claim : {"never-true transition", "never-true place", "shadowed transition", "condition-cycle",
                            "stuck state", "never-true onEnd", "shadowed choice"}) {
    INFO(claim);
    CHECK(claimed[claim] > kPlayedGraphs / 15);
  }
}

}  // namespace animgraph::test::played
