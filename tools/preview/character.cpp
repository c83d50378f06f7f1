#include "preview/character.hpp"

#include <span>

#include "animgraph/analysis.hpp"
#include "animgraph/files.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::preview {

Character::Character(const Options& options)
    : paths_{tools::FromUtf8(options.graph), tools::FromUtf8(options.bank)}, automatic_(options.automatic) {
  for (const std::string& part : options.parts) paths_.push_back(tools::FromUtf8(part));
  repacker_.Follow(paths_);
}

std::vector<const Bank*> Character::Banks() const {
  if (graph() == nullptr) return {};
  std::vector banks{manager_.GetBank(system_.AttachedTo(kEntity).bank)};
  for (const std::string& id : part_ids_) banks.push_back(manager_.GetBank(id));
  return banks;
}

std::vector<const Frame*> Character::Sprites() const {
  if (graph() == nullptr) return {};
  std::vector sprites{system_.CurrentSprite(kEntity)};
  for (const Part& part : parts_) sprites.push_back(system_.PartSprite(kEntity, part));
  return sprites;
}

bool Character::Reload() {
  const bool packed = repacker_.Poll();
  const Report report = ReloadChangedFiles(manager_, paths_);
  if (report.diagnostics.empty() && report.graphs.empty() && report.banks.empty()) return packed;
  repacker_.Follow(paths_);
  Judge(!report.ok());
  return true;
}

Report Character::Problems() const {
  Report all = repacker_.Problems();
  all.Append(problems_);
  return all;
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
  const std::vector<std::string> part_ids = ReadPartIds();
  if (!problems_.ok()) return;
  if (loaded.graphs.size() != 1 || loaded.banks.empty()) {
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
  problems_.Append(FindLikelyMistakes(binding));
  for (const std::string& id : part_ids) problems_.Append(fresh.BindPart(id, wanted.bank).report());
  const BindOptions attached = system_.AttachedTo(kEntity);
  const bool same = attached.graph == wanted.graph && attached.bank == wanted.bank &&
                    attached.automatic == wanted.automatic && part_ids == part_ids_;
  if (problems_.ok() && (reload_was_refused || !same)) StartAfresh(wanted, part_ids);
}

// A load's report lists a bank once, however often its file is named, so each file is asked.
std::vector<std::string> Character::ReadPartIds() {
  std::vector<std::string> ids;
  for (const std::filesystem::path& path : std::span{paths_}.subspan(kFirstPart)) {
    const ParsedFile file = ParseFile(path);
    if (const BankDefinition* bank = file.bank()) {
      ids.push_back(bank->id.value);
    } else {
      problems_.Append(tools::FileError(DiagnosticCode::kUnknownKind, "--part needs a bank, but this is a graph",
                                        tools::ToUtf8(path)));
    }
  }
  return ids;
}

// Unloading ends the bindings of old ids and modes, which would go on refusing edits that do not suit them.
void Character::StartAfresh(const BindOptions& names, const std::vector<std::string>& part_ids) {
  system_.Release(kEntity);
  for (const std::string_view id : manager_.GraphIds()) manager_.UnloadGraph(id);
  for (const std::string_view id : manager_.BankIds()) manager_.UnloadBank(id);
  Report report;
  for (const std::filesystem::path& path : paths_) report.Append(ReloadFile(manager_, path));
  part_ids_ = part_ids;
  parts_.clear();
  for (const std::string& id : part_ids_)
    report.Append(parts_.emplace_back(manager_.BindPart(id, names.bank)).report());
  if (report.ok()) report.Append(system_.Attach(kEntity, names));
  if (!report.ok()) problems_ = report;  // a file was saved again meanwhile
}

}  // namespace animgraph::preview
