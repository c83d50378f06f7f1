#include <algorithm>
#include <filesystem>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "animgraph/analysis.hpp"
#include "animgraph/files.hpp"
#include "animgraph/messages.hpp"
#include "cli/commands.hpp"
#include "common/data_files.hpp"
#include "common/json_items.hpp"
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

// In bytes. A graph has none in a mode that it cannot run in.
struct Room {
  std::string_view graph;
  std::size_t bytes = 0;                       // as it was checked
  std::optional<std::size_t> automatic_bytes;  // if it is bound as automatic
};

// Of each graph that can be bound. No bank changes them.
std::vector<Room> RoomsOf(AnimationManager& manager, bool automatic) {
  std::vector<Room> rooms;
  for (const std::string_view graph : manager.GraphIds()) {
    const Binding asked = manager.Bind({graph, {}, automatic});
    const Binding running = manager.Bind({graph, {}, true});
    if (asked) rooms.push_back({graph, asked.room(), running ? std::optional{running.room()} : std::nullopt});
  }
  return rooms;
}

std::string RoomJson(const Room& room) {
  return Concat(R"({"graph":)", JsonString(room.graph), R"(,"room":)", room.bytes, R"(,"automaticRoom":)",
                room.automatic_bytes ? Concat(*room.automatic_bytes) : "null", "}");
}

std::string RoomLines(const std::vector<Room>& rooms) {
  std::string lines;
  for (const auto& [graph, bytes, automatic_bytes] : rooms) {
    const std::size_t most = automatic_bytes.value_or(bytes);
    lines += Concat(
        "room: ", QuoteName(graph), " needs ", bytes, " bytes",
        most == bytes ? "" : Concat(", or ", most, " if it is bound as automatic"),
        most <= Animator::kRoom ? "" : Concat("; Animator has ", Animator::kRoom, ", so use BasicAnimator<", most, ">"),
        "\n");
  }
  return lines;
}

std::string PassedOverJson(const Report& report) {
  if (report.passed_over.empty()) return "";
  return Concat(R"(,"passedOver":)", report.passed_over.size(), R"(,"passedOverFiles":)",
                JsonList(report.passed_over, JsonString));
}

std::string ToJson(const Report& report, const std::vector<Room>& rooms, bool passed) {
  return Concat(R"({"ok":)", passed ? "true" : "false", R"(,"errors":)", report.Count(Severity::kError),
                R"(,"warnings":)", report.Count(Severity::kWarning), R"(,"graphs":)",
                JsonList(report.graphs, JsonString), R"(,"banks":)", JsonList(report.banks, JsonString),
                rooms.empty() ? "" : R"(,"rooms":)" + JsonList(rooms, RoomJson), PassedOverJson(report),
                R"(,"diagnostics":)", JsonList(report.diagnostics, DiagnosticJson), "}");
}

std::string Summary(const Report& report) {
  return Concat(
      Counted(report.graphs.size(), "graph"), " and ", Counted(report.banks.size(), "bank"), " loaded; ",
      Counted(report.Count(Severity::kError), "error"), ", ", Counted(report.Count(Severity::kWarning), "warning"),
      report.passed_over.empty() ? ""
                                 : Concat("; ", Counted(report.passed_over.size(), "other JSON file"), " passed over"));
}

// Each graph with the banks that the options give it, or else alone.
std::vector<BindOptions> ChooseBindings(const CheckOptions& options, const Report& loaded, std::string_view bank) {
  std::vector<BindOptions> chosen;
  std::set<std::string_view> paired;
  for (const std::string_view written : options.binds) {
    for (const auto& [graph, its_bank] : PairsOf(written, loaded.graphs, loaded.banks)) {
      chosen.push_back({graph, its_bank, options.automatic});
      paired.insert(graph);
    }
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
  const AnalysisOptions analysis{options.budget.value_or(AnalysisOptions{}.budget)};
  std::map<std::string_view, std::vector<Binding>> users;  // by bank
  for (const BindOptions& names : ChooseBindings(options, report, bank)) {
    const bool known =
        manager.GetGraph(names.graph) != nullptr && (names.bank.empty() || manager.GetBank(names.bank) != nullptr);
    if (!known && !all_loaded) continue;  // its file's errors say why
    const Binding binding = manager.Bind(names);
    report.Append(binding.report());
    if (binding) report.Append(Analyze(binding, analysis));
    report.Append(FindLikelyMistakes(binding, analysis));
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
  const std::vector<std::string_view> banks = manager.BankIds();
  for (const std::string_view written : options.parts) {
    for (const auto& [part, bank] : PairsOf(written, banks, banks)) {
      const bool known = manager.GetBank(part) != nullptr && manager.GetBank(bank) != nullptr;
      if (known || all_loaded) report.Append(manager.BindPart(part, bank).report());
    }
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
  // The file of `--bank` may lie among the paths too, and must not be loaded twice.
  std::vector<std::filesystem::path> loaded;
  if (!options.bank.empty()) loaded.push_back(tools::FromUtf8(options.bank));
  report.Append(LoadFiles(manager, tools::FromUtf8(options.paths), loaded));
  const bool all_loaded = report.ok();
  const std::size_t unpaired = CheckBindings(manager, options, bank, report);
  CheckParts(manager, options, all_loaded, report);
  DropAllowedAndRepeated(options, report);
  const std::string note = unpaired == 0 || report.banks.empty()
                               ? ""
                               : "note: no bank was given for " + Counted(unpaired, "graph") +
                                     "; to check clips too, add --bind GRAPH=BANK\n";
  const bool passed = options.strict ? report.diagnostics.empty() : report.ok();
  const std::vector<Room> rooms = RoomsOf(manager, options.automatic);
  std::cout << (options.json ? ToJson(report, rooms, passed)
                             : report.ToString() + RoomLines(rooms) + note + Summary(report))
            << '\n';
  return passed ? kSuccess : kBadData;
}

}  // namespace animgraph::cli
