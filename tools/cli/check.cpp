#include <algorithm>
#include <filesystem>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <system_error>
#include <vector>

#include "animgraph/analysis.hpp"
#include "animgraph/files.hpp"
#include "cli/commands.hpp"
#include "common/bank_writer.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::cli {
namespace {

using tools::Concat;
using tools::Counted;
using tools::JsonString;

// By hand, since Boost.JSON would pass on bytes that are not UTF-8, and controls that a terminal obeys.
std::string JsonList(const auto& items, auto to_json) {
  std::string list;
  for (const auto& item : items) list.append(list.empty() ? "" : ",").append(to_json(item));
  return '[' + list + "]";
}

std::string DiagnosticJson(const Diagnostic& found) {
  return Concat(R"({"severity":")", ToString(found.severity), R"(","code":")", ToString(found.code), R"(","file":)",
                JsonString(found.file), R"(,"line":)", found.line, R"(,"column":)", found.column, R"(,"pointer":)",
                JsonString(found.pointer), R"(,"message":)", JsonString(found.message), "}");
}

std::string ToJson(const Report& report, bool passed) {
  return Concat(R"({"ok":)", passed ? "true" : "false", R"(,"errors":)", report.Count(Severity::kError),
                R"(,"warnings":)", report.Count(Severity::kWarning), R"(,"graphs":)",
                JsonList(report.graphs, JsonString), R"(,"banks":)", JsonList(report.banks, JsonString),
                R"(,"diagnostics":)", JsonList(report.diagnostics, DiagnosticJson), "}");
}

std::string Summary(const Report& report) {
  return Concat(Counted(report.graphs.size(), "graph"), " and ", Counted(report.banks.size(), "bank"), " loaded; ",
                Counted(report.Count(Severity::kError), "error"), ", ",
                Counted(report.Count(Severity::kWarning), "warning"));
}

// The file of `--bank` may lie among the paths too, and must not be loaded twice.
std::vector<std::filesystem::path> FilesBesidesBank(const CheckOptions& options, Report& report) {
  std::vector<std::filesystem::path> files = tools::ListDataFiles(options.paths, report);
  std::erase_if(files, [bank = tools::FromUtf8(options.bank)](const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::equivalent(file, bank, ignored);
  });
  return files;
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
  std::map<std::string_view, std::vector<Binding>> users;  // by bank
  for (const BindOptions& names : ChooseBindings(options, report, bank)) {
    const bool known =
        manager.GetGraph(names.graph) != nullptr && (names.bank.empty() || manager.GetBank(names.bank) != nullptr);
    if (!known && !all_loaded) continue;  // its file's errors say why
    const Binding binding = manager.Bind(names);
    report.Append(binding.report());
    if (binding) report.Append(Analyze(binding, {options.budget.value_or(AnalysisOptions{}.budget)}));
    users[names.bank].push_back(binding);
  }
  for (const std::string_view id : manager.BankIds()) {
    const Bank& loaded = *manager.GetBank(id);
    const std::vector<Binding>& bindings = users[id];
    if (all_loaded &&
        std::all_of(bindings.begin(), bindings.end(), [](const Binding& binding) { return binding.ok(); }))
      report.Append(FindUnusedClips(loaded, bindings));
    report.Append(CheckSheets(loaded, options.sheets || id == bank || !bindings.empty()));
  }
  return users[{}].size();
}

void CheckParts(AnimationManager& manager, const CheckOptions& options, bool all_loaded, Report& report) {
  for (const std::string_view pair : options.parts) {
    const std::string_view part = pair.substr(0, pair.find('='));
    const std::string_view bank = pair.substr(part.size() + 1);
    const bool known = manager.GetBank(part) != nullptr && manager.GetBank(bank) != nullptr;
    if (known || all_loaded) report.Append(manager.BindPart(part, bank).report());
  }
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
  report.Append(LoadFiles(manager, FilesBesidesBank(options, report)));
  const bool all_loaded = report.ok();
  const std::size_t unpaired = CheckBindings(manager, options, bank, report);
  CheckParts(manager, options, all_loaded, report);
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
