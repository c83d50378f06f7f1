// Holds the proofs against trying every value on small random graphs. The conditions are trees of the test's own,
// and what the clips can show is found by playing them.
#include <functional>
#include <map>
#include <set>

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
};

struct Formula {
  std::string text;
  std::function<bool(const Values&)> holds;
};

std::size_t IndexBelow(Dice& dice, std::size_t size) {
  return static_cast<std::size_t>(dice.Below(static_cast<int>(size)));
}

Formula RandomFormula(Dice& dice, int depth) {
  if (depth > 0 && dice.Below(3) > 0) {
    const Formula a = RandomFormula(dice, depth - 1);
    const Formula b = RandomFormula(dice, depth - 1);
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
      {"animation_complete", [](auto& x) { return x.complete; }},
      {"state_time >= 0." + std::to_string(whole + 2), [=](auto& x) { return x.time >= whole + 2; }}};
  const Formula& atom = atoms[IndexBelow(dice, atoms.size())];
  return dice.Below(3) > 0 ? atom : Formula{"!(" + atom.text + ")", [atom](auto& x) { return !atom.holds(x); }};
}

struct Way {
  std::size_t to;
  Formula formula;  // no text for a request
  int priority;
  bool consume;
  std::string pointer;
};

struct Node {
  std::vector<Way> ways{};  // as tried; a protector leads to kProtects
  std::vector<Values> moments{};
  bool terminal = false;
  bool holds = false;
};

constexpr std::size_t kProtects = 99;

class Model {
 public:
  explicit Model(std::uint32_t seed) : dice_{seed}, nodes_(2 + IndexBelow(dice_, 3)) {
    std::vector<Way> shared;
    if (dice_.Below(2) == 0) shared.push_back(RandomWay("/transitions/0"));
    std::string states;
    for (std::size_t i = 0; i < nodes_.size(); ++i) states += AddState(i, shared);
    graph =
        "{'id': 'g', 'automatic': true, 'defaultState': '0', 'parameters': [{'name': 'v', 'type': 'float'}, "
        "{'name': 's', 'type': 'string'}, {'name': 'p', 'type': 'bool'}, {'name': 't', 'type': 'trigger'}, "
        "{'name': 'w', 'type': 'window'}], 'transitions': [" +
        (shared.empty() ? "" : Written(shared[0], "'from': '*', ")) + "], 'states': [" + states + "]}";
    for (std::size_t i = 0; i < nodes_.size(); ++i) Play(i);
  }

  // Each as `code pointer`.
  std::set<std::string> Faults() const {
    std::map<std::string, int> chances;  // 0 never holds, 1 never wins, 2 fires
    std::set<std::string> faults;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      const Node& node = nodes_[i];
      for (const Way& way : node.ways) {
        if (way.to == kProtects || way.formula.text.empty()) continue;
        int& chance = chances[way.pointer];
        ForAll(node.moments, 0, [&](const Values& x) {
          chance = std::max(chance, Winner(node, x) == &way ? 2 : way.formula.holds(x) ? 1 : 0);
        });
      }
      if (IsStuck(i)) faults.insert("stuck /states/" + std::to_string(i) + "/name");
    }
    for (const auto& [pointer, chance] : chances) {
      if (chance < 2) faults.insert((chance == 0 ? "never-true " : "shadowed ") + pointer + "/condition");
    }
    return faults;
  }

  // The pointers of each endless round's transitions.
  std::set<std::set<std::string>> Cycles() const {
    std::set<std::set<std::string>> cycles;
    ForAll({Values{}}, 0, [&](Values x) {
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
          at = way->to;
          if (at == start) cycles.insert(round);
        }
      }
    });
    return cycles;
  }

  std::string graph;
  std::string clips;

 private:
  Way RandomWay(std::string pointer) {
    return {IndexBelow(dice_, nodes_.size()), dice_.Below(12) == 0 ? Formula{} : RandomFormula(dice_, 2),
            dice_.Below(4) == 0 ? 1 : 0, dice_.Below(4) > 0, std::move(pointer)};
  }

  static std::string Written(const Way& way, std::string_view more = {}) {
    return detail::Join({"{", more, "'to': '", std::to_string(way.to), "', 'condition': '", way.formula.text,
                         "', 'priority': ", std::to_string(way.priority),
                         ", 'consume': ", way.consume ? "true}," : "false},"});
  }

  std::string AddState(std::size_t index, const std::vector<Way>& shared) {
    const std::string name = std::to_string(index);
    Node& node = nodes_[index];
    const std::size_t count = IndexBelow(dice_, 4);
    node.terminal = count == 0;
    for (const Way& way : shared) {
      if (way.to != index && !node.terminal) node.ways.push_back(way);
    }
    std::string own;
    for (std::size_t i = 0; i < count; ++i)
      own += Written(node.ways.emplace_back(RandomWay("/states/" + name + "/transitions/" + std::to_string(i))));
    if (!shared.empty() && shared[0].to == index) node.ways.emplace_back(shared[0]).to = kProtects;
    detail::StableSort(node.ways, [](auto& a, auto& b) { return a.priority > b.priority; });
    const std::string window =
        detail::Join({"'windows': [{'name': 'w', 'start': ", std::to_string(dice_.Below(2)), ", 'end': 1}]"});
    clips += ClipOf(name, dice_.Below(2) == 0, 0, 1 + dice_.Below(2), dice_.Below(3) > 0 ? window : "");
    return detail::Join({"{'name': '", name, "', 'animation': '", name, "', 'transitions': [", own, "]},"});
  }

  void Play(std::size_t index) {
    Rig rig{{}, BankOf(clips)};
    rig.system.PlayAnimation(0, std::to_string(index));
    Node& node = nodes_[index];
    for (int time = 0; time < 4 && !node.holds; ++time) {
      const Lines events = rig.Step(time == 0 ? 0 : 0.1);
      node.holds = rig.system.IsAnimationComplete(0);
      const bool loops = !events.empty() && events[0].starts_with("loop");
      node.moments.push_back({.w = rig.system.IsWindowOpen(0, "w"), .complete = node.holds || loops, .time = time});
    }
  }

  static void ForAll(const std::vector<Values>& moments, int first_time, const std::function<void(const Values&)>& f) {
    for (Values x : moments) {
      for (x.time = first_time; x.time <= 4; ++x.time) {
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

  static const Way* Winner(const Node& node, const Values& x) {
    for (const Way& way : node.ways) {
      if (!way.formula.text.empty() && way.formula.holds(x)) return way.to == kProtects ? nullptr : &way;
    }
    return nullptr;
  }

  bool IsStuck(std::size_t index) const {
    const Node& node = nodes_[index];
    std::set<std::size_t> targets;
    const auto note = [&](const Values& x) {
      if (const Way* way = Winner(node, x)) targets.insert(way->to);
    };
    for (const Way& way : node.ways) {
      if (way.formula.text.empty() && way.to != kProtects) targets.insert(way.to);
    }
    ForAll({node.moments.back()}, node.moments.back().time, note);
    if (targets.contains(index)) ForAll(node.moments, 0, note);
    targets.erase(index);
    return node.holds && !node.terminal && targets.empty();
  }

  Dice dice_;
  std::vector<Node> nodes_;
};

TEST_CASE("the proofs agree with brute force", "[analysis]") {
  std::map<std::string, int> seen;
  for (std::uint32_t seed = 0; seed < 600; ++seed) {
    const Model model{seed};
    AnimationManager manager;
    Load(manager, model.graph);
    Load(manager, BankOf(model.clips));
    const Report report = Analyze(manager.Bind({"g", "b"}));
    INFO(model.graph << '\n' << model.clips << '\n' << report.ToString());
    std::set<std::string> faults;
    std::set<std::string> blamed;
    for (const Diagnostic& found : report.diagnostics) {
      ++seen[std::string{ToString(found.code)}];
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
  for (const char* code : {"never-true", "shadowed", "condition-cycle", "stuck"}) CHECK(seen[code] > 40);
}

}  // namespace animgraph::test::brute
