#include "preview/editing/parameter_edits.hpp"

#include <algorithm>
#include <set>

#include "animgraph/condition_names.hpp"
#include "common/json_items.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/refusal.hpp"

namespace animgraph::editing {
namespace {

struct Use {
  const JsonValue* text;
  std::vector<std::size_t> offsets;  // of the name in it
};

std::vector<Use> FindUses(const JsonValue& root, std::string_view name) {
  std::vector<Use> uses;
  const auto add = [&uses](const JsonValue& text, std::size_t offset) {
    if (uses.empty() || uses.back().text != &text) uses.push_back({&text, {}});
    uses.back().offsets.push_back(offset);
  };
  const auto in_condition = [&](const JsonValue& owner) {
    const JsonValue& condition = owner["condition"];
    for (const std::string_view word : NamesInCondition(condition.text)) {
      if (word == name) add(condition, static_cast<std::size_t>(word.data() - condition.text.data()));
    }
  };
  const std::string braced = tools::Concat("{", name, "}");
  const bool is_in_names = name != "direction";  // which there means the direction, whatever the parameters
  for (const JsonValue* transition : AllTransitions(root)) in_condition(*transition);
  for (const JsonValue* member : MembersIn(root)) {
    for (const JsonValue* entry : (*member)["entry"].Elements()) in_condition(*entry);
    for (const JsonValue* choice : (*member)["animation"].Elements()) {
      in_condition(*choice);
      const JsonValue& clip = ClipOf(*choice);
      for (std::size_t at = clip.text.find(braced); is_in_names && at != std::string::npos;
           at = clip.text.find(braced, at + 1))
        add(clip, at + 1);
    }
    for (const char* key : {"/rate", "/rate/parameter", "/frame/parameter"}) {
      if (member->At(key).is_string() && member->At(key).text == name) add(member->At(key), 0);
    }
  }
  return uses;
}

void CheckParameterName(const JsonText& graph, const std::string& name) {
  std::set<std::string> taken{"animation_complete", "state_time"};
  if (FindUses(graph.root(), "direction").empty()) taken.insert("direction");  // unless the file already reads one
  for (const JsonValue* parameter : graph.root()["parameters"].Elements()) taken.insert((*parameter)["name"].text);
  CheckNewName(name, taken, "parameter");
  if (NamesInCondition(name) != std::vector<std::string_view>{name})
    throw Refusal{"A condition could not spell " + QuoteName(name) +
                  "; start with a letter, and go on with letters, digits, _ and ."};
}

void RenameWindows(JsonText& bank, const std::string& name, const std::string& new_name) {
  std::vector<std::string> mentions;
  for (const JsonValue* clip : bank.root()["animations"].Elements()) {
    for (const JsonValue* window : (*clip)["windows"].Elements()) {
      if ((*window)["name"].text == name) mentions.push_back((*window)["name"].pointer);
    }
  }
  for (const std::string& mention : mentions) bank.Set(mention, tools::JsonString(new_name));
}

}  // namespace

const JsonValue& FindParameter(const JsonText& graph, std::string_view name) {
  static const JsonValue none;
  for (const JsonValue* parameter : graph.root()["parameters"].Elements()) {
    if ((*parameter)["name"].text == name) return *parameter;
  }
  return none;
}

std::vector<std::string> UsesOfParameter(const JsonText& graph, std::string_view name) {
  std::vector<std::string> pointers;
  for (const Use& use : FindUses(graph.root(), name)) pointers.push_back(use.text->pointer);
  return pointers;
}

std::string AddParameter(JsonText& graph, const std::string& name, ParameterType type) {
  CheckParameterName(graph, name);
  return graph.Insert(
      "/parameters",
      tools::JsonItems{}.Add("name", tools::JsonString(name)).Add("type", tools::JsonString(ToString(type))).Inline());
}

void SetParameterType(JsonText& graph, const std::string& pointer, ParameterType type) {
  const auto is_number = [](std::string_view word) { return word == "float" || word == "int"; };
  const std::string was = graph.At(pointer)["type"].text;
  if (was == ToString(type)) return;
  graph.Set(pointer + "/type", tools::JsonString(ToString(type)));
  if (!is_number(was) || !is_number(ToString(type))) graph.Remove(pointer + "/default");
  for (const char* key : {"/values", "/buffer"}) graph.Remove(pointer + key);
}

void RenameParameter(JsonText& graph, JsonText& bank, const std::string& name, const std::string& new_name) {
  if (name == new_name) return;
  CheckParameterName(graph, new_name);
  std::vector<std::pair<std::string, std::string>> changes;  // pointers and their new texts
  for (const auto& [value, offsets] : FindUses(graph.root(), name)) {
    std::string& text = changes.emplace_back(value->pointer, value->text).second;
    for (std::size_t left = offsets.size(); left-- > 0;) text.replace(offsets[left], name.size(), new_name);
  }
  const JsonValue& declared = FindParameter(graph, name);
  if (declared) changes.emplace_back(declared["name"].pointer, new_name);
  if (!declared || declared["type"].text == "window") RenameWindows(bank, name, new_name);
  for (const auto& [pointer, text] : changes) graph.Set(pointer, tools::JsonString(text));
}

}  // namespace animgraph::editing
