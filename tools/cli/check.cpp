#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <iostream>

#include <string>

#include "animgraph/runtime/manager.hpp"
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

}  // namespace

int Check(const CheckOptions& options) {
  AnimationManager manager;
  Report report;
  const std::string_view bank = LoadOption(manager, AssetKind::kBank, options.bank, report);
  const Report loaded = tools::LoadAll(manager, options.paths);
  report.Append(loaded);
  for (const std::string_view graph : loaded.graphs)
    report.Append(manager.Bind({graph, bank, options.automatic}).report());
  const bool passed = options.strict ? report.diagnostics.empty() : report.ok();
  std::cout << (options.json ? ToJson(report, passed) : report.ToString() + Summary(report)) << '\n';
  return passed ? kSuccess : kBadData;
}

}  // namespace animgraph::cli
