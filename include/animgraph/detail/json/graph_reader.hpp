// Reads a graph's JSON into its definition. What the values mean is checked when it is compiled.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/json/shapes.hpp"
#include "animgraph/graph_definition.hpp"

namespace animgraph::detail {

inline TransitionDefinition ReadTransition(const Object& object) {
  return {object["to"].Text(), object["condition"].Text(), object["priority"].Whole().value,
          object["consume"].Bool(true)};
}

inline std::vector<Located<std::string>> ReadStateNames(const Field& field) {
  if (field.is_array()) return field.TextList();
  if (field.Expect(field.is_text(), "a name, a pattern or a list of them")) return {field.Text()};
  return {};
}

inline SharedTransitionDefinition ReadSharedTransition(const Field& field) {
  const Object object{field, kSharedShape};
  SharedTransitionDefinition shared{ReadStateNames(object["from"]), ReadStateNames(object["except"]),
                                    ReadTransition(object)};
  if (shared.from.empty() && !object["from"].is_array()) shared.from.emplace_back("", object["from"].at());  // reported
  return shared;
}

inline StateDefinition ReadState(const Field& field, bool has_shared) {
  const Object object{field, has_shared ? kSharingStateShape : kStateShape};
  return {.name = object["name"].Text(),
          .animation = object["animation"].Text(),
          .transitions = object["transitions"].List([](const Field& entry) {
            return ReadTransition({entry, kTransitionShape});
          }),
          .shared_only = !object["transitions"]};
}

inline ParameterType ReadParameterType(const Field& field) {
  std::vector<std::string_view> names;
  const std::string_view text = field.View();
  for (auto type = ParameterType::kFloat; type <= ParameterType::kWindow;
       type = static_cast<ParameterType>(names.size())) {
    if (text == names.emplace_back(ToString(type))) return type;
  }
  if (field.is_text()) field.Fail(DiagnosticCode::kBadValue, Join({"cannot be ", Quote(text), Suggest(text, names)}));
  return ParameterType::kFloat;
}

inline ParameterDefinition ReadParameter(const Field& field) {
  const Object object{field, kParameterShape};
  ParameterDefinition parameter{.name = object["name"].Text(),
                                .type = {ReadParameterType(object["type"]), object["type"].at()},
                                .buffer = object["buffer"].Number()};
  if (const Field given = object["default"]) {
    const ParameterType type = parameter.type.value;
    const bool numeric = type == ParameterType::kFloat || type == ParameterType::kInt;
    ParameterDefinition::Value& value = parameter.default_value.value;
    parameter.default_value.at = given.at();
    if (given.is_bool()) {
      value = given.Bool();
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

inline GraphDefinition ReadGraph(const Field& root) {
  const Object object{root, kGraphShape};
  GraphDefinition graph{.id = object["id"].Text(),
                        .default_state = object["defaultState"].Text(),
                        .automatic = object["automatic"].Bool(),
                        .directions = object["directions"].TextList(),
                        .transitions = object["transitions"].List(ReadSharedTransition)};
  // A list that could not be read must not also count as absent or empty.
  if (object["parameters"].Expect(object["parameters"].is_array(), "a list in [ ]"))
    graph.parameters = object["parameters"].List(ReadParameter);
  if (object["directions"] && !object["directions"].is_array())
    graph.directions.emplace_back("", object["directions"].at());
  const bool has_shared = !graph.transitions.empty() || (object["transitions"] && !object["transitions"].is_array());
  graph.states = object["states"].List([has_shared](const Field& state) { return ReadState(state, has_shared); });
  graph.states_at = object["states"].at();
  graph.sources = root.document().reporter().sources();
  return graph;
}

}  // namespace animgraph::detail
