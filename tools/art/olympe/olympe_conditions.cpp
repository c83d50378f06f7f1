#include "art/olympe/olympe_conditions.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

#include "common/text.hpp"

namespace animgraph::art {
namespace {

// With `_` for what would end a name in a condition, and after a word that the language has taken.
std::string AsConditionName(std::string name) {
  const auto ends_name = [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0 && c != '.'; };
  std::replace_if(name.begin(), name.end(), ends_name, '_');
  if (name.empty() || name.find_first_of("0123456789.") == 0) name.insert(0, 1, '_');
  const std::set<std::string_view> taken{"true", "false", "and", "or", "not", "state_time", "animation_complete"};
  return taken.contains(name) ? name + '_' : name;
}

std::string TypeOfValue(const PlacedJson& value) {
  return value.is_bool() ? "bool" : value.is_text() ? "string" : "float";
}

bool SuitsType(const PlacedJson& value, std::string_view type) {
  return value.is_scalar() && TypeOfValue(value) == (type == "int" ? "float" : type == "trigger" ? "bool" : type);
}

}  // namespace

OlympeConditions::OlympeConditions(const PlacedJson& parameters, Translation& translation) : translation_(translation) {
  for (const PlacedJson& parameter : parameters.Elements()) {
    parameter.WarnOfOtherKeys({"name", "type", "defaultValue"});
    const PlacedJson type = parameter["type"];
    const PlacedJson initial = parameter["defaultValue"];
    const bool suits = SuitsType(initial, type.Text("float")) && type.Text("") != "trigger";
    if (initial && !suits) {
      translation_.Warn(initial.place(),
                        "this is no value of type " + QuoteName(type.Text("float")) + ", so it is left out");
    }
    Declare(parameter["name"], type.Text("float"), suits ? initial.Json() : "");
  }
}

void OlympeConditions::Declare(const PlacedJson& name, std::string type, std::string initial) {
  const std::string written = name.RequiredText();
  const std::string ours = AsConditionName(written);
  if (ours != written && name.is_text()) {
    translation_.Warn(name.place(), tools::Concat(QuoteName(written), " cannot name a parameter in a condition, so ",
                                                  "the game must set ", QuoteName(ours)));
  }
  index_of_[written] = parameters_.size();
  parameters_.push_back({name.place(), ours, std::move(type), std::move(initial)});
}

std::optional<std::string> OlympeConditions::Comparison(const PlacedJson& condition) {
  const auto leave_out = [this](const PlacedJson& cause, const std::string& reason) {
    translation_.Warn(cause.place(), reason + ", so this transition is left out");
    return std::nullopt;
  };
  condition.WarnOfOtherKeys({"parameter", "operator", "value"});
  const PlacedJson name = condition["parameter"];
  const PlacedJson sign = condition["operator"];
  const PlacedJson value = condition["value"];
  const std::string relation = sign.Text("==");
  const bool is_equality = relation == "==" || relation == "!=";
  if (!is_equality && relation != "<" && relation != "<=" && relation != ">" && relation != ">=") {
    translation_.Error(DiagnosticCode::kBadValue, sign.place(),
                       "'operator' must be ==, !=, <, <=, > or >=, but is " + QuoteName(relation));
    return std::nullopt;
  }
  if (!value.is_scalar()) return leave_out(value, "a condition needs a number, a bool or a string as its 'value'");
  if (!index_of_.contains(name.Text(""))) {
    Declare(name, TypeOfValue(value), "");
    translation_.Warn(name.place(), tools::Concat(QuoteName(name.Text("")), " is not among the 'parameters', so it is ",
                                                  "added as a ", TypeOfValue(value)));
  }
  const Parameter& parameter = parameters_[index_of_.at(name.Text(""))];
  const std::string subject = tools::Concat(QuoteName(parameter.name), " has type ", QuoteName(parameter.type));
  if (!SuitsType(value, parameter.type)) return leave_out(value, subject + " and never matches this value");
  if (value.is_number()) return tools::Concat(parameter.name, ' ', relation, ' ', value.Json());
  if (!is_equality) return leave_out(sign, subject + ", for which only == and != can hold");
  if (value.is_bool()) return value.Flag(false) == (relation == "==") ? parameter.name : '!' + parameter.name;
  const std::string text = value.Text("");
  const char quote = text.find('\'') == std::string::npos ? '\'' : '"';
  if (text.find(quote) != std::string::npos) return leave_out(value, "a condition's text cannot have both quotes");
  return tools::Concat(parameter.name, ' ', relation, ' ', quote, text, quote);
}

std::optional<std::string> OlympeConditions::Translate(const PlacedJson& conditions) {
  std::string all;
  for (const PlacedJson& condition : conditions.Elements()) {
    const std::optional<std::string> one = Comparison(condition);
    if (!one) return std::nullopt;
    all.append(all.empty() ? "" : " && ").append(*one);
  }
  return all.empty() ? "true" : all;  // with no condition, ours would wait for a request
}

}  // namespace animgraph::art
