#include "preview/character.hpp"

#include "animgraph/analysis.hpp"
#include "animgraph/files.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::preview {

bool Character::Reload() {
  const Report report = ReloadChangedFiles(manager_, paths_);
  if (report.diagnostics.empty() && report.graphs.empty() && report.banks.empty()) return false;
  Judge(!report.ok());
  return true;
}

void Character::SetAutomatic(bool automatic) {
  automatic_ = automatic;
  Judge(false);
}

// A reload tells only of the file that changed, and only how it fits what was bound before. A new manager tells all.
void Character::Judge(bool reload_was_refused) {
  AnimationManager fresh;
  const Report loaded = LoadFiles(fresh, paths_);
  problems_ = {.diagnostics = loaded.diagnostics};
  if (!loaded.ok()) return;
  if (loaded.graphs.empty() || loaded.banks.empty()) {
    const bool lacks_graph = loaded.graphs.empty();
    problems_.Append(tools::FileError(
        DiagnosticCode::kUnknownKind,
        lacks_graph ? "GRAPH needs a graph, but this is a bank" : "BANK needs a bank, but this is a graph",
        tools::ToUtf8(paths_[lacks_graph ? 0 : 1])));
    return;
  }
  const BindOptions wanted{loaded.graphs.front(), loaded.banks.front(), automatic_};
  const Binding binding = fresh.Bind(wanted);
  problems_.Append(binding.report());
  if (binding) problems_.Append(Analyze(binding));
  const BindOptions attached = system_.AttachedTo(kEntity);
  const bool same =
      attached.graph == wanted.graph && attached.bank == wanted.bank && attached.automatic == wanted.automatic;
  if (problems_.ok() && (reload_was_refused || !same)) StartAfresh(wanted);
}

// Unloading ends the bindings of old ids and modes, which would go on refusing edits that do not suit them.
void Character::StartAfresh(const BindOptions& names) {
  system_.Release(kEntity);
  for (const std::string_view id : manager_.GraphIds()) manager_.UnloadGraph(id);
  for (const std::string_view id : manager_.BankIds()) manager_.UnloadBank(id);
  Report report;
  for (const std::filesystem::path& path : paths_) report.Append(ReloadFile(manager_, path));
  report.Append(system_.Attach(kEntity, names));
  if (!report.ok()) problems_ = report;  // a file was saved again meanwhile
}

}  // namespace animgraph::preview
