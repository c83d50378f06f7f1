#include "preview/forms/vocabulary.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "common/text.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/parameter_edits.hpp"

namespace animgraph::preview::forms {
namespace {

// A `{name}` in a clip's name, and the texts that it stands for.
using Placeholder = std::pair<std::string, std::vector<std::string>>;

std::vector<Placeholder> Placeholders(const JsonValue& graph) {
  std::vector<Placeholder> all{{"{direction}", graph["directions"].Texts()}};
  for (const JsonValue* parameter : graph["parameters"].Elements())
    all.emplace_back('{' + (*parameter)["name"].text + "}", (*parameter)["values"].Texts());
  std::erase_if(all, [](const Placeholder& one) { return one.second.empty(); });
  return all;
}

// With the placeholder in place of a value, if `names` has the name with each of the values there.
std::string Folded(const std::string& name, const Placeholder& placeholder, const std::set<std::string>& names) {
  for (const std::string& value : placeholder.second) {
    const std::size_t at = name.rfind(value);
    const auto with = [&](const std::string& other) { return std::string{name}.replace(at, value.size(), other); };
    const auto exists = [&](const std::string& other) { return names.contains(with(other)); };
    if (at != std::string::npos && std::all_of(placeholder.second.begin(), placeholder.second.end(), exists))
      return with(placeholder.first);
  }
  return name;
}

// Those of a graph that declares none. A bare name is a window if the bank has one of that name.
std::vector<std::pair<std::string, ParameterType>> ImpliedParameters(const Workspace& workspace) {
  std::vector<std::pair<std::string, ParameterType>> implied;
  const Graph* graph = workspace.character.graph();
  if (graph == nullptr || workspace.graph().root()["parameters"]) return implied;
  const auto windows = workspace.character.Banks().front()->window_names();
  for (const std::string_view name : graph->parameter_names()) {
    const ParameterType type = graph->ViewParameter(name)->type();
    const bool is_window =
        type == ParameterType::kBool && std::find(windows.begin(), windows.end(), name) != windows.end();
    if (!editing::UsesOfParameter(workspace.graph(), name).empty())
      implied.emplace_back(name, is_window ? ParameterType::kWindow : type);
  }
  return implied;
}

}  // namespace

Options Targets(const Workspace& workspace) {
  Options options;
  for (const JsonValue* member : editing::MembersIn(workspace.graph().root()))
    options.push_back({(*member)["name"].text, editing::IsJunction(*member)          ? "junction"
                                               : editing::IsGroupOrJunction(*member) ? "group"
                                                                                     : ""});
  return options;
}

Options SourceNames(const Workspace& workspace) {
  Options names = Targets(workspace);
  std::erase_if(names, [](const Option& option) { return option.remark == "junction"; });
  std::map<std::string, std::size_t> prefixes;
  for (const Option& name : names) {
    const std::size_t end = name.text.find_first_of("_0123456789", 1);
    if (end != std::string::npos && name.remark.empty())
      ++prefixes[name.text.substr(0, end + (name.text[end] == '_' ? 1 : 0))];
  }
  Options options{{"*", "any state"}};
  for (const auto& [prefix, count] : prefixes) {
    if (count > 1) options.push_back({prefix + "*", tools::Counted(count, "state")});
  }
  options.insert(options.end(), names.begin(), names.end());
  return options;
}

Options ClipPatterns(const Workspace& workspace) {
  const Bank* bank = workspace.character.edited_bank();
  if (bank == nullptr) return {};
  std::vector<std::string> names(bank->clip_names().begin(), bank->clip_names().end());
  std::vector<std::string> folded = names;
  for (const Placeholder& placeholder : Placeholders(workspace.graph().root())) {
    const std::set<std::string> known{folded.begin(), folded.end()};
    for (std::string& name : folded) name = Folded(name, placeholder, known);
    names.insert(names.begin(), folded.begin(), folded.end());
  }
  std::set<std::string> played;
  for (const JsonValue* member : editing::MembersIn(workspace.graph().root())) {
    for (const JsonValue* choice : (*member)["animation"].Elements()) played.insert(editing::ClipOf(*choice).text);
  }
  Options options;
  std::set<std::string> listed;
  for (const std::string& name : names) {
    if (listed.insert(name).second) options.push_back({name, played.contains(name) ? "in use" : ""});
  }
  return options;
}

std::string StateNameFor(std::string pattern) {
  for (std::size_t at = pattern.find("{direction}"); at != std::string::npos; at = pattern.find("{direction}"))
    pattern.erase(at, 11);
  std::erase_if(pattern, [](char c) { return c == '{' || c == '}' || c == '*'; });
  pattern.erase(pattern.find_last_not_of("_- .") + 1);
  return pattern.empty() ? "state" : pattern;
}

std::string FirstClipOf(const Workspace& workspace, std::string pattern) {
  for (const auto& [braced, values] : Placeholders(workspace.graph().root())) {
    if (const std::size_t at = pattern.find(braced); at != std::string::npos)
      pattern.replace(at, braced.size(), values.front());
  }
  return pattern;
}

Options Parameters(const Workspace& workspace) {
  Options options;
  for (const JsonValue* parameter : workspace.graph().root()["parameters"].Elements())
    options.push_back({(*parameter)["name"].text, (*parameter)["type"].text});
  for (const auto& [name, type] : ImpliedParameters(workspace)) options.push_back({name, std::string{ToString(type)}});
  return options;
}

Options NumberParameters(const Workspace& workspace) {
  Options options = Parameters(workspace);
  std::erase_if(options, [](const Option& option) { return option.remark != "float" && option.remark != "int"; });
  return options;
}

void Declare(Workspace& workspace, const std::string& name, ParameterType type) {
  workspace.Edit("add parameter " + name,
                 [&workspace, name, type, implied = ImpliedParameters(workspace)](Texts& texts) {
                   for (const auto& [other, its_type] : implied) {
                     if (other != name) editing::AddParameter(texts.graph, other, its_type);
                   }
                   editing::AddParameter(texts.graph, name, type);
                   workspace.selection.parameter = name;
                 });
}

}  // namespace animgraph::preview::forms
