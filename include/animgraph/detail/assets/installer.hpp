// Compiles definitions and puts them into the manager, as new assets or in place of loaded ones.
#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/assets/part_matcher.hpp"
#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/detail/compile/bank/bank_compiler.hpp"
#include "animgraph/detail/compile/graph/graph_compiler.hpp"

namespace animgraph::detail {

enum class IfLoaded { kRefuse, kReplace };

// Assets that are offered together are judged together, so a clip can be renamed in a bank and a graph at once.
// What has errors, or would break a binding or a part, is left out, and the old asset stays.
class Installer {
 public:
  explicit Installer(Registry& registry) : registry_(registry) {}

  // `reporter` has the definition's sources, and may have errors from reading it. Gives the id; empty on errors.
  std::string_view Offer(const GraphDefinition& definition, Reporter& reporter, IfLoaded if_loaded) {
    CheckIdIsFree(registry_.graphs, graphs_, definition.id, "graph", if_loaded, reporter);
    return Keep(GraphCompiler{definition, registry_.limits, registry_.pool, reporter}.Compile(), registry_.graphs,
                graphs_, reporter);
  }

  // `advice` ends the error if another file has the id.
  std::string_view Offer(const BankDefinition& definition, Reporter& reporter, IfLoaded if_loaded,
                         bool is_export = false, std::string_view advice = {}) {
    CheckIdIsFree(registry_.banks, banks_, definition.id, "bank", if_loaded, reporter, advice);
    BankData bank = BankCompiler{definition, registry_.limits, registry_.pool, registry_.data_pool, reporter}.Compile();
    bank.is_export = is_export;
    return Keep(std::move(bank), registry_.banks, banks_, reporter);
  }

  void Note(const Report& report) { report_.Append(report); }

  Report Install() && {
    while (!Rebind()) {
    }
    if (!graphs_.empty() || !banks_.empty()) ++registry_.revision;
    for (auto& [combination, binding] : rebound_) registry_.ReplaceBinding(combination, std::move(binding));
    for (auto& [part, sprites] : rematched_) part->sprites = std::move(sprites);
    for (std::unique_ptr<Graph>& graph : graphs_) {
      report_.graphs.push_back(graph->id());
      registry_.graphs.Put(std::move(graph));
    }
    for (std::unique_ptr<Bank>& bank : banks_) {
      for (Frame& frame : std::span{Access::DataOf(*bank).frames}.subspan(1))
        frame.sheet = registry_.sheets.Add(frame.sheet_path);
      report_.banks.push_back(bank->id());
      registry_.banks.Put(std::move(bank));
    }
    return std::move(report_);
  }

 private:
  template <class Asset>
  using Offers = std::vector<std::unique_ptr<Asset>>;

  template <class Asset>
  static const Asset* Offered(const Offers<Asset>& offers, std::string_view id) {
    for (const std::unique_ptr<Asset>& offer : offers) {
      if (offer->id() == id) return offer.get();
    }
    return nullptr;
  }

  template <class Asset>
  static void CheckIdIsFree(const AssetTable<Asset>& loaded, const Offers<Asset>& offers,
                            const Located<std::string>& id, std::string_view kind, IfLoaded if_loaded,
                            Reporter& reporter, std::string_view advice = {}) {
    const Asset* holder = Offered(offers, id.value);
    if (holder == nullptr && if_loaded == IfLoaded::kRefuse) holder = loaded[loaded.Find(id.value)];
    if (holder == nullptr) return;
    const Sources& sources = Access::DataOf(*holder).sources;
    const bool same_file = !sources.empty() && !reporter.sources().empty() &&
                           sources.front()->name() == reporter.sources().front()->name();
    reporter.Error(
        DiagnosticCode::kDuplicateId, id.at,
        Join({"a ", kind, " with the id ", Quote(id.value), " is already loaded",
              sources.empty() ? "" : ", from " + Printable(sources.front()->name()), same_file ? "" : advice}));
  }

  // An error inside an imported file may come of what the importing one changes, so it names that too.
  static Report NameImporter(Report report, const Sources& sources) {
    for (Diagnostic& diagnostic : report.diagnostics) {
      if (diagnostic.severity == Severity::kError && diagnostic.line > 0 && diagnostic.file != sources.front()->name())
        diagnostic.message += Join({" (as imported by ", Printable(sources.front()->name()), ")"});
    }
    return report;
  }

  template <class Data, class Asset>
  std::string_view Keep(Data data, const AssetTable<Asset>& loaded, Offers<Asset>& offers, const Reporter& reporter) {
    Note(NameImporter(reporter.Finish(), reporter.sources()));
    if (reporter.failed()) return {};
    // Retired bindings keep their symbols, so an edit that leaves those alone should not cost another copy.
    const Asset* old = loaded[loaded.Find(data.id)];
    if (old != nullptr && *Access::DataOf(*old).symbols == *data.symbols) data.symbols = Access::DataOf(*old).symbols;
    return offers.emplace_back(std::make_unique<Asset>(Access::Make<Asset>(std::move(data))))->id();
  }

  // Makes a new binding for each combination that uses an offer. False if one failed; its offer is then withdrawn.
  bool Rebind() {
    rebound_.clear();
    Report warnings;
    for (const Combination& combination : registry_.combinations()) {
      const Graph* old_graph = registry_.graphs[combination.key.graph];
      const Bank* old_bank = registry_.banks[combination.key.bank];
      const Graph* graph = old_graph != nullptr ? Offered(graphs_, old_graph->id()) : nullptr;
      const Bank* bank = old_bank != nullptr ? Offered(banks_, old_bank->id()) : nullptr;
      if (graph == nullptr && bank == nullptr) continue;
      Report report = old_graph == nullptr ? LostClips(*old_bank, *bank) : Report{};
      auto binding = registry_.MakeBinding(graph != nullptr ? graph : old_graph, bank != nullptr ? bank : old_bank,
                                           combination.key.automatic, report);
      if (report.ok() && binding->symbols.room_bytes() > registry_.LeastRoomOf(combination)) {
        Note(NoRoom(*binding, registry_.LeastRoomOf(combination)));
        Withdraw(graphs_, graph, "graph");
        return false;
      }
      if (report.ok()) {
        warnings.Append(report);
        rebound_.emplace_back(combination.index, std::move(binding));
        continue;
      }
      Note(report);
      Report ignored;
      if (bank != nullptr &&
          (graph == nullptr || registry_.MakeBinding(graph, old_bank, combination.key.automatic, ignored))) {
        Withdraw(banks_, bank, "bank");
      } else {
        Withdraw(graphs_, graph, "graph");
      }
      return false;
    }
    if (!RematchParts(warnings)) return false;
    Note(warnings);
    return true;
  }

  // Likewise for each bound part.
  bool RematchParts(Report& warnings) {
    rematched_.clear();
    for (const std::unique_ptr<PartData>& bound : registry_.parts) {
      if (bound->part == kNoIndex) continue;
      const Bank& old_part = *registry_.banks[bound->part];
      const Bank& old_bank = *registry_.banks[bound->bank];
      const Bank* part = Offered(banks_, old_part.id());
      const Bank* bank = Offered(banks_, old_bank.id());
      if (part == nullptr && bank == nullptr) continue;
      Report report;
      rematched_.emplace_back(bound.get(), MatchPart(Access::DataOf(part != nullptr ? *part : old_part),
                                                     Access::DataOf(bank != nullptr ? *bank : old_bank), report));
      if (report.ok()) {
        warnings.Append(report);
        continue;
      }
      Note(report);
      Report with_old_bank;
      if (part != nullptr) MatchPart(Access::DataOf(*part), Access::DataOf(old_bank), with_old_bank);
      Withdraw(banks_, with_old_bank.ok() ? bank : part, "bank");
      return false;
    }
    return true;
  }

  // The room that a binding needs depends on its graph alone.
  static Report NoRoom(const BindingData& binding, std::size_t room) {
    const GraphData& graph = *binding.graph;
    Reporter reporter{graph.sources};
    reporter.Error(
        DiagnosticCode::kNoRoom, graph.at,
        NoRoomMessage(binding, "it is attached to animators with", room) + ", or take out parameters or comparisons");
    return reporter.Finish();
  }

  // Without a graph, any clip may be playing.
  static Report LostClips(const Bank& old_bank, const Bank& bank) {
    const BankData& data = Access::DataOf(bank);
    Reporter reporter{data.sources};
    for (const std::string_view clip : old_bank.clip_names()) {
      if (reporter.full() || bank.FindClip(clip) != nullptr) continue;
      reporter.Error(DiagnosticCode::kUnknownClip, data.at,
                     Join({"the clip ", Quote(clip),
                           " is gone, but may be playing, since this bank is attached without a graph"}));
    }
    return reporter.Finish();
  }

  template <class Asset>
  void Withdraw(Offers<Asset>& offers, const Asset* asset, std::string_view kind) {
    const Sources& sources = Access::DataOf(*asset).sources;
    Note(Failure(DiagnosticCode::kReloadRefused,
                 Join({"the new ", kind, " ", Quote(asset->id()),
                       " does not fit what it is attached with, so the old one stays"}),
                 sources.empty() ? "" : sources.front()->name()));
    rebound_.clear();
    std::erase_if(offers, [asset](const std::unique_ptr<Asset>& offer) { return offer.get() == asset; });
  }

  Registry& registry_;
  Report report_;
  Offers<Graph> graphs_;
  Offers<Bank> banks_;
  std::vector<std::pair<Index, std::unique_ptr<BindingData>>> rebound_;  // with their combinations
  std::vector<std::pair<PartData*, PartSprites>> rematched_;
};

template <class Definition>
Report InstallOne(Registry& registry, const Definition& definition, IfLoaded if_loaded) {
  Installer installer{registry};
  Reporter reporter{definition.sources};
  installer.Offer(definition, reporter, if_loaded);
  return std::move(installer).Install();
}

}  // namespace animgraph::detail
