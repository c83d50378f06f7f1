// Reads a graph's JSON into its definition. What the values mean is checked when it is compiled.
#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/json/shapes.hpp"
#include "animgraph/graph_definition.hpp"

namespace animgraph::detail {

inline std::optional<Located<StartPlace>> ReadStart(const Field& field) {
  if (field.is_number() || (field.is_text() && ParseNumber(field.View()))) return {{field.Whole().value, field.at()}};
  if (!field.Expect(field.is_text(), "a frame's number, 'random', 'keep' or 'opposite'")) return std::nullopt;
  return {{ReadWord(field, StartRule::kOpposite), field.at()}};
}

inline TransitionDefinition ReadTransition(const Object& object) {
  return {object["to"].Text(), object["condition"].Text(), object["priority"].Whole().value,
          object["consume"].Boolean(true), ReadStart(object["start"])};
}

inline std::vector<Located<std::string>> ReadStateNames(const Field& field) {
  if (field.is_array()) return field.TextList();
  if (field.Expect(field.is_text(), "a name, a pattern or a list of them")) return {field.Text()};
  return {};
}

inline SharedTransitionDefinition ReadSharedTransition(const Field& field) {
  const Object object{field, kSharedShape};
  SharedTransitionDefinition shared{ReadStateNames(object["from"]), ReadStateNames(object["except"]),
                                    ReadTransition(object), object["restart"].Boolean()};
  if (shared.from.empty() && !object["from"].is_array()) shared.from.emplace_back("", object["from"].at());  // reported
  return shared;
}

inline ChoiceDefinition ReadChoice(const Field& field) {
  if (field.is_text()) return {field.Text()};
  const Object object{field, kChoiceShape};
  ChoiceDefinition choice{object["clip"].Text(), object["condition"].Text()};
  if (!field.is_object()) choice.clip.at = field.at();  // unread, and so not also empty
  if (object["weight"]) choice.weight = object["weight"].Whole();
  return choice;
}

inline std::optional<RateDefinition> ReadRate(const Field& field) {
  if (field.is_text()) return RateDefinition{field.Text()};
  if (!field.Expect(field.is_object(), "a parameter's name or an object in { }")) return std::nullopt;
  const Object object{field, kRateShape};
  RateDefinition rate{.parameter = object["parameter"].Text(), .abs = object["abs"].Boolean()};
  if (object["per"]) rate.per = object["per"].Number();
  if (object["min"]) rate.min = object["min"].Number();
  if (object["max"]) rate.max = object["max"].Number();
  return rate;
}

inline std::optional<FramePickDefinition> ReadFramePick(const Field& field) {
  if (!field.Expect(field.is_object(), "an object with 'parameter', 'from' and 'to'")) return std::nullopt;
  const Object object{field, kFramePickShape};
  return FramePickDefinition{object["parameter"].Text(), object["from"].Number(), object["to"].Number()};
}

// Those that a state may also take from its group.
inline void ReadInheritedKeys(const Object& object, StateDefinition& state) {
  if (object["follow"]) state.follow = object["follow"].Boolean(true);
  if (object["turn"]) state.turn = ReadWord(object["turn"], TurnRule::kLocked);
  if (object["leave"]) state.leave = ReadWord(object["leave"], LeaveRule::kEnd);
  state.on_end = object["onEnd"].Text();
  if (object["onEnd"].is_text() && state.on_end.value.empty())
    object["onEnd"].Fail(DiagnosticCode::kBadValue, "must name a state");
}

inline StateDefinition ReadState(const Field& field, bool has_shared) {
  const Object object{field, has_shared || field.HasKey("onEnd") ? kSharingStateShape : kStateShape};
  const Field animation = object["animation"];
  StateDefinition state{.name = object["name"].Text(),
                        .animation = animation.is_array() ? Located<std::string>{"", animation.at()} : animation.Text(),
                        .transitions = object["transitions"].List([](const Field& entry) {
                          return ReadTransition({entry, kTransitionShape});
                        }),
                        .shared_only = !object["transitions"],
                        .rate = ReadRate(object["rate"]),
                        .frame = ReadFramePick(object["frame"]),
                        .start = ReadStart(object["start"])};
  if (animation.is_array()) state.choices = animation.List(ReadChoice);
  ReadInheritedKeys(object, state);
  if (object["onEnd"] && object["transitions"].is_array() && state.transitions.empty()) {
    object["transitions"].Fail(DiagnosticCode::kTerminalSource,
                               "is empty, which makes the state terminal, yet it has an 'onEnd'; remove one of them");
  }
  return state;
}

inline bool IsGroup(const Field& field) {
  return !field.HasKey("animation") && (field.HasKey("states") || field.HasKey("entry"));
}

inline EntryDefinition ReadEntry(const Field& field) {
  if (!field.is_object()) return {field.Text()};
  const Object object{field, kEntryShape};
  return {object["to"].Text(), object["condition"].Text()};
}

inline std::vector<StateDefinition> ReadStates(const Field& list, bool has_shared);

// The depth of JSON bounds the recursion.
inline StateDefinition ReadGroup(const Field& field) {
  const Object object{field, kGroupShape};
  const Field entry = object["entry"];
  StateDefinition group{.name = object["name"].Text(), .states = ReadStates(object["states"], true)};
  if (entry.is_array()) {
    group.entry = entry.List(ReadEntry);
  } else if (entry) {
    group.entry.push_back({entry.Text()});
  }
  group.shared_transitions = object["transitions"].List([](const Field& element) {
    const Object transition{element, kGroupTransitionShape};
    return SharedTransitionDefinition{
        {}, ReadStateNames(transition["except"]), ReadTransition(transition), transition["restart"].Boolean()};
  });
  ReadInheritedKeys(object, group);
  if (group.entry.empty() && (entry || group.states.empty())) {
    const Field empty = entry ? entry : object["states"];
    if (empty.is_array()) empty.Fail(DiagnosticCode::kBadValue, "is empty, so the group leads to no state");
    group.entry.push_back({{"", empty.at()}});  // reported, and so not also missing
  }
  return group;
}

// `has_shared` lets a state leave out its `transitions`, as any group in the list does too.
inline std::vector<StateDefinition> ReadStates(const Field& list, bool has_shared) {
  if (list.is_array() && !has_shared)
    list.ForEach([&](const Field& entry) { has_shared = has_shared || IsGroup(entry); });
  return list.List(
      [has_shared](const Field& entry) { return IsGroup(entry) ? ReadGroup(entry) : ReadState(entry, has_shared); });
}

inline ParameterDefinition ReadParameter(const Field& field) {
  const Object object{field, kParameterShape};
  ParameterDefinition parameter{.name = object["name"].Text(),
                                .type = {ReadWord(object["type"], ParameterType::kWindow), object["type"].at()},
                                .buffer = object["buffer"].Number(),
                                .values = object["values"].TextList()};
  if (object["values"].is_array() && parameter.values.empty())
    object["values"].Fail(DiagnosticCode::kBadValue, "needs at least one; without the key, any text is allowed");
  if (const Field given = object["default"]) {
    const ParameterType type = parameter.type.value;
    const bool numeric = type == ParameterType::kFloat || type == ParameterType::kInt;
    ParameterDefinition::Value& value = parameter.default_value.value;
    parameter.default_value.at = given.at();
    if (given.is_bool()) {
      value = given.Boolean();
    } else if (given.is_text() && (!numeric || !ParseNumber(given.View()))) {
      value = given.Text().value;
    } else if (numeric) {
      value = given.Number().value;
    } else {
      value = 0;  // stands for anything else; compiling says what the type needs
    }
  }
  return parameter;
}

// Other tools may keep anything under `editor`, so what is no pair of coordinates is passed over in silence.
inline std::vector<PositionDefinition> ReadPositions(const Field& root) {
  const auto member = [](const boost::json::value* object, const char* key) {
    return object != nullptr && object->is_object() ? object->get_object().if_contains(key) : nullptr;
  };
  std::vector<PositionDefinition> positions;
  const boost::json::value* listed = member(member(root.node().value, "editor"), "positions");
  if (listed == nullptr || !listed->is_object()) return positions;
  const auto coordinate = [](const boost::json::value& value) -> std::optional<float> {
    const double number = value.is_int64()    ? static_cast<double>(value.get_int64())
                          : value.is_double() ? value.get_double()
                                              : 1e9;
    return std::fabs(number) <= kMaxCoordinate ? std::optional{static_cast<float>(number)} : std::nullopt;
  };
  for (const auto& entry : listed->get_object()) {
    const boost::json::array* pair = entry.value().if_array();
    if (pair == nullptr || pair->size() != 2) continue;
    const std::optional<float> x = coordinate(pair->front());
    const std::optional<float> y = coordinate(pair->back());
    if (x && y) positions.push_back({{entry.key().data(), entry.key().size()}, {*x, *y}});
  }
  return positions;
}

inline GraphDefinition ReadGraph(const Field& root) {
  const Object object{root, kGraphShape};
  GraphDefinition graph{.id = object["id"].Text(),
                        .default_state = object["defaultState"].Text(),
                        .automatic = object["automatic"].Boolean(),
                        .directions = object["directions"].TextList(),
                        .transitions = object["transitions"].List(ReadSharedTransition)};
  // A list that could not be read must not also count as absent or empty.
  if (object["parameters"].Expect(object["parameters"].is_array(), "a list in [ ]"))
    graph.parameters = object["parameters"].List(ReadParameter);
  if (object["directions"] && !object["directions"].is_array())
    graph.directions.emplace_back("", object["directions"].at());
  const bool has_shared = !graph.transitions.empty() || (object["transitions"] && !object["transitions"].is_array());
  graph.states = ReadStates(object["states"], has_shared);
  graph.turn = ReadWord(object["turn"], TurnRule::kLocked);
  graph.positions = ReadPositions(root);
  graph.states_at = object["states"].at();
  graph.sources = root.document().reporter().sources();
  return graph;
}

}  // namespace animgraph::detail
