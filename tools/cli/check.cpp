#include <algorithm>
#include <iostream>
#include <map>
#include <set>

#include <string>

#include "animgraph/analysis.hpp"
#include "animgraph/detail/analysis/clip_checks.hpp"
#include "cli/commands.hpp"
#include "common/bank_writer.hpp"
#include "common/loader.hpp"

namespace animgraph::cli {
namespace {

using tools::JsonString;

std::string Counted(std::size_t count, std::string_view noun) {
  return detail::Join({std::to_string(count), " ", noun, count == 1 ? "" : "s"});
}

// By hand, since Boost.JSON would pass on bytes that are not UTF-8, and controls that a terminal obeys.
std::string JsonList(const auto& items, auto to_json) {
  std::string list;
  for (const auto& item : items) list += (list.empty() ? "" : ",") + to_json(item);
  return "[" + list + "]";
}

std::string DiagnosticJson(const Diagnostic& found) {
  return detail::Join({R"({"severity":")", ToString(found.severity), R"(","code":")", ToString(found.code),
                       R"(","file":)", JsonString(found.file), R"(,"line":)", std::to_string(found.line),
                       R"(,"column":)", std::to_string(found.column), R"(,"pointer":)", JsonString(found.pointer),
                       R"(,"message":)", JsonString(found.message), "}"});
}

std::string ToJson(const Report& report, bool passed) {
  return detail::Join({R"({"ok":)", passed ? "true" : "false", R"(,"errors":)",
                       std::to_string(report.Count(Severity::kError)), R"(,"warnings":)",
                       std::to_string(report.Count(Severity::kWarning)), R"(,"graphs":)",
                       JsonList(report.graphs, JsonString), R"(,"banks":)", JsonList(report.banks, JsonString),
                       R"(,"diagnostics":)", JsonList(report.diagnostics, DiagnosticJson), "}"});
}

std::string Summary(const Report& report) {
  return detail::Join({Counted(report.graphs.size(), "graph"), " and ", Counted(report.banks.size(), "bank"),
                       " loaded; ", Counted(report.Count(Severity::kError), "error"), ", ",
                       Counted(report.Count(Severity::kWarning), "warning")});
}

// Each graph with the banks that the options give it, or else alone.
std::vector<BindOptions> ChooseBindings(const CheckOptions& options, const Report& loaded, std::string_view bank) {
  std::vector<BindOptions> chosen;
  std::set<std::string_view> paired;
  for (const std::string_view pair : options.binds) {
    chosen.push_back({pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1), options.automatic});
    paired.insert(chosen.back().graph);
  }
  for (const std::string_view graph : loaded.graphs) {
    if (!paired.contains(graph)) chosen.push_back({graph, bank, options.automatic});
  }
  return chosen;
}

// Gives the number of graphs that had no bank.
std::size_t CheckBindings(AnimationManager& manager, const CheckOptions& options, std::string_view bank,
                          Report& report) {
  const bool all_loaded = report.ok();
  std::map<std::string_view, std::vector<const detail::BindingData*>> users;  // by bank; null for one that failed
  for (const BindOptions& names : ChooseBindings(options, report, bank)) {
    const bool known =
        manager.GetGraph(names.graph) != nullptr && (names.bank.empty() || manager.GetBank(names.bank) != nullptr);
    if (!known && !all_loaded) continue;  // its file's errors say why
    const Binding binding = manager.Bind(names);
    report.Append(binding.report());
    if (binding) report.Append(Analyze(binding, {options.budget.value_or(AnalysisOptions{}.budget)}));
    users[names.bank].push_back(detail::CurrentOf(binding));
  }
  for (const std::string_view id : manager.BankIds()) {
    const std::vector<const detail::BindingData*>& bindings = users[id];
    if (all_loaded && !bindings.empty() && std::find(bindings.begin(), bindings.end(), nullptr) == bindings.end())
      report.Append(detail::FindUnusedClips(bindings));
    report.Append(CheckSheets(*manager.GetBank(id), options.sheets || id == bank || !bindings.empty()));
  }
  return users[{}].size();
}

// A graph with several banks gives some findings once for each.
void DropAllowedAndRepeated(const CheckOptions& options, Report& report) {
  std::set<std::string> seen;
  std::erase_if(report.diagnostics, [&](const Diagnostic& found) {
    const bool allowed =
        std::find(options.allowed.begin(), options.allowed.end(), ToString(found.code)) != options.allowed.end();
    return (allowed && found.severity == Severity::kWarning) || !seen.insert(found.ToString()).second;
  });
}

}  // namespace

int Check(const CheckOptions& options) {
  AnimationManager manager;
  Report report;
  const std::string_view bank = LoadOption(manager, AssetKind::kBank, options.bank, report);
  report.Append(tools::LoadAll(manager, options.paths));
  const std::size_t unpaired = CheckBindings(manager, options, bank, report);
  DropAllowedAndRepeated(options, report);
  const std::string note = unpaired == 0 || report.banks.empty()
                               ? ""
                               : "note: no bank was given for " + Counted(unpaired, "graph") +
                                     "; to check clips too, add --bind GRAPH=BANK\n";
  const bool passed = options.strict ? report.diagnostics.empty() : report.ok();
  std::cout << (options.json ? ToJson(report, passed) : report.ToString() + note + Summary(report)) << '\n';
  return passed ? kSuccess : kBadData;
}

}  // namespace animgraph::cli
