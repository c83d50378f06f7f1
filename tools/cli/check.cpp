#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <iostream>
#include <map>
#include <set>

#include <string>

#include "animgraph/analysis.hpp"
#include "cli/commands.hpp"
#include "common/loader.hpp"

namespace animgraph::cli {
namespace {

std::string Counted(std::size_t count, std::string_view noun) {
  return detail::Join({std::to_string(count), " ", noun, count == 1 ? "" : "s"});
}

boost::json::array ToJson(const std::vector<std::string_view>& ids) {
  boost::json::array list;
  for (const std::string_view id : ids) list.emplace_back(std::string{id});
  return list;
}

std::string ToJson(const Report& report, bool passed) {
  boost::json::array diagnostics;
  for (const Diagnostic& diagnostic : report.diagnostics) {
    diagnostics.push_back(boost::json::object{{"severity", std::string{ToString(diagnostic.severity)}},
                                              {"code", std::string{ToString(diagnostic.code)}},
                                              {"file", diagnostic.file},
                                              {"line", diagnostic.line},
                                              {"column", diagnostic.column},
                                              {"pointer", diagnostic.pointer},
                                              {"message", diagnostic.message}});
  }
  return boost::json::serialize(boost::json::object{{"ok", passed},
                                                    {"errors", report.Count(Severity::kError)},
                                                    {"warnings", report.Count(Severity::kWarning)},
                                                    {"graphs", ToJson(report.graphs)},
                                                    {"banks", ToJson(report.banks)},
                                                    {"diagnostics", diagnostics}});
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

void CheckBindings(AnimationManager& manager, const CheckOptions& options, std::string_view bank, Report& report) {
  const bool all_loaded = report.ok();
  std::map<std::string_view, std::vector<const detail::BindingData*>> users;  // by bank; null for one that failed
  for (const BindOptions& names : ChooseBindings(options, report, bank)) {
    const bool known =
        manager.GetGraph(names.graph) != nullptr && (names.bank.empty() || manager.GetBank(names.bank) != nullptr);
    if (!known && !all_loaded) continue;  // its file's errors say why
    const Binding binding = manager.Bind(names);
    report.Append(binding.report());
    report.Append(Analyze(binding));
    users[names.bank].push_back(detail::CurrentOf(binding));
  }
  for (const std::string_view id : manager.BankIds()) {
    const std::vector<const detail::BindingData*>& bindings = users[id];
    if (all_loaded && !bindings.empty() && std::find(bindings.begin(), bindings.end(), nullptr) == bindings.end())
      report.Append(detail::FindUnusedClips(bindings));
    report.Append(CheckSheets(*manager.GetBank(id), options.sheets || id == bank || !bindings.empty()));
  }
}

}  // namespace

int Check(const CheckOptions& options) {
  AnimationManager manager;
  Report report;
  const std::string_view bank = LoadOption(manager, AssetKind::kBank, options.bank, report);
  report.Append(tools::LoadAll(manager, options.paths));
  CheckBindings(manager, options, bank, report);
  const bool passed = options.strict ? report.diagnostics.empty() : report.ok();
  std::cout << (options.json ? ToJson(report, passed) : report.ToString() + Summary(report)) << '\n';
  return passed ? kSuccess : kBadData;
}

}  // namespace animgraph::cli
