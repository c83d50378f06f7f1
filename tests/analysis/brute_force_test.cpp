// Holds the proofs against trying every value on small random graphs. The conditions are trees of the test's own,
// and what the clips can show is found by playing them.
#include <functional>
#include <map>
#include <set>

#include "analysis/random_graphs.hpp"
#include "animgraph/analysis.hpp"
#include "animgraph/detail/core/stable_sort.hpp"
#include "properties/random_rig.hpp"

namespace animgraph::test::brute {

struct Values {
  float v = 0;
  char s = 'x';
  bool p = false;
  bool t = false;
  bool w = false;
  bool complete = false;
  int time = 0;  // tenths of a second
  int frame = 0;
  float progress = 0;
};

struct Formula {
  std::string text;
  std::function<bool(const Values&)> holds;
};

std::size_t IndexBelow(Dice& dice, std::size_t size) {
  return static_cast<std::size_t>(dice.Below(static_cast<int>(size)));
}

// A plain one reads only `v`, `s` and `p`.
Formula RandomFormula(Dice& dice, int depth, bool plain = false) {
  constexpr std::size_t kPlainAtoms = 8;
  if (depth > 0 && dice.Below(3) > 0) {
    const Formula a = RandomFormula(dice, depth - 1, plain);
    const Formula b = RandomFormula(dice, depth - 1, plain);
    if (dice.Below(3) == 0)
      return {"(" + a.text + " || " + b.text + ")", [=](auto& x) { return a.holds(x) || b.holds(x); }};
    return {"(" + a.text + " && " + b.text + ")", [=](auto& x) { return a.holds(x) && b.holds(x); }};
  }
  const int whole = dice.Below(4) - 1;
  const auto c = static_cast<float>(whole);
  const std::string number = std::to_string(whole);
  const std::vector<Formula> atoms{
      {"v > " + number, [c](auto& x) { return x.v > c; }},
      {"v >= " + number, [c](auto& x) { return x.v >= c; }},
      {"v == " + number, [c](auto& x) { return x.v == c; }},
      {"abs(v) <= " + number, [c](auto& x) { return std::fabs(x.v) <= c; }},
      {"abs(v) == " + number, [c](auto& x) { return std::fabs(x.v) == c; }},
      {"s == `x`", [](auto& x) { return x.s == 'x'; }},
      {"s == `y`", [](auto& x) { return x.s == 'y'; }},
      {"p", [](auto& x) { return x.p; }},
      {"t", [](auto& x) { return x.t; }},
      {"w", [](auto& x) { return x.w; }},
      {"frame() == " + std::to_string(whole + 1), [=](auto& x) { return x.frame == whole + 1; }},
      {"frame() > " + number, [=](auto& x) { return x.frame > whole; }},
      {"progress() >= " + std::to_string((c + 2) / 4), [c](auto& x) { return x.progress >= (c + 2) / 4; }},
      {"animation_complete", [](auto& x) { return x.complete; }},
      {"state_time >= 0." + std::to_string(whole + 2), [=](auto& x) { return x.time >= whole + 2; }}};
  const Formula& atom = atoms[IndexBelow(dice, plain ? kPlainAtoms : atoms.size())];
  return dice.Below(3) > 0 ? atom : Formula{"!(" + atom.text + ")", [atom](auto& x) { return !atom.holds(x); }};
}

// Also an item of an entry.
struct Way {
  std::size_t to;   // a state, the group or the junction
  Formula formula;  // no text for a request
  std::string pointer;
  int priority = 0;
  bool consume = true;
  bool restart = false;
};

struct Node {
  std::string pointer{};
  std::vector<Way> ways{};  // as tried; a protector leads to kProtects
  std::vector<Values> moments{};
  int frames = 0;
  bool terminal = false;
  bool holds = false;
};

// States are numbered from 0, and every target is named by its number.
constexpr std::size_t kGroup = 10;
constexpr std::size_t kJunction = 11;
constexpr std::size_t kProtects = 99;
constexpr int kLastTime = 4;  // no condition tells later times apart

class Model {
 public:
  explicit Model(std::uint32_t seed)
      : dice_{seed},
        nodes_(2 + IndexBelow(dice_, 3)),
        inside_(seed % 3 == 0 ? 0 : 1 + IndexBelow(dice_, nodes_.size())) {
    const std::string shared = dice_.OneIn(2) ? AddShared("/transitions/0", "'from': '*', ") : "";
    std::string states = inside_ > 0 ? AddGroup() : "";
    for (std::size_t i = inside_; i < nodes_.size(); ++i) states += AddState(i);
    graph =
        detail::Join({"{'id': 'g', 'automatic': true, 'defaultState': '", std::to_string(RandomTarget()),
                      "', 'parameters': [{'name': 'v', 'type': 'float'}, {'name': 's', 'type': 'string'}, ",
                      "{'name': 'p', 'type': 'bool'}, {'name': 't', 'type': 'trigger'}, ",
                      "{'name': 'w', 'type': 'window'}], 'transitions': [", shared, "], 'states': [", states, "]}"});
    Rig rig{{}, BankOf(clips)};
    for (std::size_t i = 0; i < nodes_.size(); ++i) Play(rig, i);
  }

  // Each as `code pointer`.
  std::set<std::string> Faults() const {
    std::map<std::string, int> chances;  // 0 never holds, 1 never wins, 2 fires
    std::set<std::string> faults;
    const auto rate = [&](const std::vector<Way>& ways, const std::vector<Values>& moments, const Way& way) {
      int& chance = chances[way.pointer + (way.formula.text.empty() ? "/to" : "/condition")];
      ForAll(moments, 0, [&](const Values& x) {
        if (chance < 2 && way.formula.holds(x)) chance = First(ways, x) == &way ? 2 : 1;
      });
    };
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      for (const Way& way : nodes_[i].ways) {
        if (way.to != kProtects && !way.formula.text.empty()) rate(nodes_[i].ways, nodes_[i].moments, way);
      }
      if (IsStuck(i)) faults.insert("stuck " + nodes_[i].pointer + "/name");
    }
    for (const auto& [target, entry] : entries_) {
      for (const Way& item : entry) rate(entry, {Values{}}, item);
    }
    for (const auto& [pointer, chance] : chances) {
      if (chance < 2) faults.insert((chance == 0 ? "never-true " : "shadowed ") + pointer);
    }
    return faults;
  }

  // The pointers of each endless round's transitions.
  std::set<std::set<std::string>> Cycles() const {
    std::set<std::set<std::string>> cycles;
    ForAll({Values{}}, kLastTime, [&](Values x) {
      x.time = 0;
      for (std::size_t start = 0; start < nodes_.size(); ++start) {
        std::set<std::string> round;
        for (std::size_t at = start, steps = 0; steps < nodes_.size(); ++steps) {
          x.w = nodes_[at].moments[0].w;
          const Way* way = Winner(nodes_[at], x);
          Values unfired = x;
          unfired.t = false;
          if (way == nullptr || (way->consume && !way->formula.holds(unfired))) break;
          round.insert(way->pointer + "/condition");
          at = StateOf(way->to, x);
          if (at == start) cycles.insert(round);
        }
      }
    });
    return cycles;
  }

  std::string graph;
  std::string clips;

 private:
  std::size_t RandomState() { return IndexBelow(dice_, nodes_.size()); }
  std::size_t RandomTarget() { return inside_ > 0 && dice_.OneIn(2) ? dice_.Pick({kGroup, kJunction}) : RandomState(); }

  Way RandomWay(std::string pointer) {
    return {RandomTarget(), dice_.OneIn(12) ? Formula{} : RandomFormula(dice_, 2), std::move(pointer),
            dice_.OneIn(4) ? 1 : 0, !dice_.OneIn(4)};
  }

  static std::string Written(const Way& way, std::string_view more = {}) {
    return detail::Join({"{", more, "'to': '", std::to_string(way.to), "', 'condition': '", way.formula.text,
                         "', 'priority': ", std::to_string(way.priority), way.restart ? ", 'restart': true" : "",
                         ", 'consume': ", way.consume ? "true}," : "false},"});
  }

  std::string AddShared(std::string pointer, std::string_view from) {
    Way& way = shared_.emplace_back(RandomWay(std::move(pointer)));
    way.restart = dice_.OneIn(2);
    return Written(way, from);
  }

  // Only `outer` may lead to the other of the two, so that there is no circle.
  std::string AddEntry(std::size_t target, const std::string& pointer, std::size_t outer) {
    const std::size_t other = target == kGroup ? kJunction : kGroup;
    std::vector<Way>& entry = entries_[target];
    std::string text = detail::Join({"'name': '", std::to_string(target), "', 'entry': ["});
    for (int left = dice_.Below(4); left >= 0; --left) {
      entry.push_back({target == outer && dice_.OneIn(3) ? other : RandomState(),
                       left > 0 ? RandomFormula(dice_, 1, true) : Formula{"", [](auto&) { return true; }},
                       pointer + "/entry/" + std::to_string(entry.size())});
      text += detail::Join(
          {"{'to': '", std::to_string(entry.back().to), "', 'condition': '", entry.back().formula.text, "'},"});
    }
    return text + "]";
  }

  // The group, and then the junction.
  std::string AddGroup() {
    const std::size_t outer = dice_.Pick({kGroup, kJunction});
    const std::string junction = AddEntry(kJunction, "/states/1", outer);
    std::string keys = AddEntry(kGroup, "/states/0", outer);
    if (dice_.OneIn(2)) keys += detail::Join({", 'transitions': [", AddShared("/states/0/transitions/0", ""), "]"});
    keys += ", 'states': [";
    for (std::size_t i = 0; i < inside_; ++i) keys += AddState(i);
    return detail::Join({"{", keys, "]}, {", junction, "},"});
  }

  bool CanGive(std::size_t target, std::size_t state) const {
    if (target < kGroup) return target == state;
    const std::vector<Way>& entry = entries_.at(target);
    return std::any_of(entry.begin(), entry.end(), [&](const Way& item) { return CanGive(item.to, state); });
  }

  std::size_t StateOf(std::size_t target, const Values& x) const {
    return target < kGroup ? target : StateOf(First(entries_.at(target), x)->to, x);
  }

  std::string AddState(std::size_t index) {
    const std::string name = std::to_string(index);
    Node& node = nodes_[index];
    node.pointer = index < inside_ ? "/states/0/states/" + name
                                   : "/states/" + std::to_string(inside_ > 0 ? index - inside_ + 2 : index);
    const std::size_t count = IndexBelow(dice_, 4);
    node.terminal = count == 0;
    std::vector<Way> protectors;
    for (const Way& way : shared_) {
      if (way.pointer.starts_with("/states") && index >= inside_) continue;
      const bool part_of_target = CanGive(way.to, index) || (way.to == kGroup && index < inside_);
      if (!node.terminal && (way.restart || !part_of_target)) node.ways.push_back(way);
      if (part_of_target) protectors.emplace_back(way).to = kProtects;
    }
    std::string own;
    for (std::size_t i = 0; i < count; ++i)
      own += Written(node.ways.emplace_back(RandomWay(node.pointer + "/transitions/" + std::to_string(i))));
    node.ways.insert(node.ways.end(), protectors.begin(), protectors.end());
    detail::StableSort(node.ways, [](auto& a, auto& b) { return a.priority > b.priority; });
    const std::string window =
        detail::Join({"'windows': [{'name': 'w', 'start': ", std::to_string(dice_.Below(2)), ", 'end': 1}]"});
    const bool loop = dice_.OneIn(2);
    node.frames = 2 + dice_.Below(2);
    clips += ClipOf(name, loop, 0, node.frames - 1, dice_.Below(3) > 0 ? window : "");
    return detail::Join({"{'name': '", name, "', 'animation': '", name, "', 'transitions': [", own, "]},"});
  }

  void Play(Rig& rig, std::size_t index) {
    rig.system.PlayAnimation(0, std::to_string(index));
    Node& node = nodes_[index];
    for (int time = 0; time < kLastTime && !node.holds; ++time) {
      const Lines events = rig.Step(time == 0 ? 0 : 0.1);
      node.holds = rig.system.IsAnimationComplete(0);
      const bool loops = !events.empty() && events[0].starts_with("loop");
      const int frame = node.holds ? node.frames - 1 : time % node.frames;
      node.moments.push_back(
          {.w = rig.system.IsWindowOpen(0, "w"),
           .complete = node.holds || loops,
           .time = time,
           .frame = frame,
           .progress = node.holds ? 1 : static_cast<float>(frame) / static_cast<float>(node.frames)});
    }
  }

  static void ForAll(const std::vector<Values>& moments, int first_time, const std::function<void(const Values&)>& f) {
    for (Values x : moments) {
      for (x.time = first_time; x.time <= kLastTime; ++x.time) {
        for (int code = 0; code < 11 * 3 * 4; ++code) {
          x.v = static_cast<float>(code % 11 - 5) / 2;
          x.s = "xyz"[code / 11 % 3];
          x.p = (code / 33 & 1) != 0;
          x.t = (code / 33 & 2) != 0;
          f(x);
        }
      }
    }
  }

  static const Way* First(const std::vector<Way>& ways, const Values& x) {
    for (const Way& way : ways) {
      if (way.formula.holds && way.formula.holds(x)) return &way;
    }
    return nullptr;
  }

  static const Way* Winner(const Node& node, const Values& x) {
    const Way* way = First(node.ways, x);
    return way != nullptr && way->to != kProtects ? way : nullptr;
  }

  bool IsStuck(std::size_t index) const {
    const Node& node = nodes_[index];
    if (!node.holds || node.terminal) return false;
    std::set<std::size_t> targets;
    const auto note = [&](const Values& x) {
      if (const Way* way = Winner(node, x)) targets.insert(StateOf(way->to, x));
    };
    for (const Way& way : node.ways) {
      if (way.formula.text.empty() && way.to != kProtects)
        ForAll({Values{}}, kLastTime, [&](const Values& x) { targets.insert(StateOf(way.to, x)); });
    }
    ForAll({node.moments.back()}, node.moments.back().time, note);
    if (targets.contains(index)) ForAll(node.moments, 0, note);
    targets.erase(index);
    return targets.empty();
  }

  Dice dice_;
  std::vector<Node> nodes_;
  std::size_t inside_;       // so many states lie in the group; with 0 there is no group and no junction
  std::vector<Way> shared_;  // the graph's, then the group's
  std::map<std::size_t, std::vector<Way>> entries_;
};

TEST_CASE("the proofs agree with brute force", "[analysis]") {
  std::map<std::string, unsigned> seen;
  for (std::uint32_t seed = 0; seed < kBruteForceGraphs; ++seed) {
    const Model model{seed};
    AnimationManager manager;
    Load(manager, model.graph);
    Load(manager, BankOf(model.clips));
    const Report report = Analyze(manager.Bind({"g", "b"}));
    INFO(model.graph << '\n' << model.clips << '\n' << report.ToString());
    std::set<std::string> faults;
    std::set<std::string> blamed;
    for (const Diagnostic& found : report.diagnostics) {
      ++seen[found.pointer.find("/entry/") != std::string::npos ? "entry" : std::string{ToString(found.code)}];
      if (found.message.find("'restart'") != std::string::npos) ++seen["restart"];
      if (found.code == DiagnosticCode::kConditionCycle) blamed.insert(found.pointer);
      if (found.code != DiagnosticCode::kConditionCycle)
        faults.insert(detail::Join({ToString(found.code), " ", found.pointer}));
    }
    REQUIRE(faults == model.Faults());
    std::set<std::string> in_cycles;
    for (const std::set<std::string>& cycle : model.Cycles()) {
      REQUIRE(std::any_of(cycle.begin(), cycle.end(), [&](auto& pointer) { return blamed.contains(pointer); }));
      in_cycles.insert(cycle.begin(), cycle.end());
    }
    REQUIRE(std::includes(in_cycles.begin(), in_cycles.end(), blamed.begin(), blamed.end()));
  }
  for (const char* kind : {"never-true", "shadowed", "condition-cycle", "stuck", "entry", "restart"}) {
    INFO(kind);
    CHECK(seen[kind] > kBruteForceGraphs / 15);
  }
}

}  // namespace animgraph::test::brute
