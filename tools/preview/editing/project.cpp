#include "preview/editing/project.hpp"

#include <exception>
#include <utility>

#include "animgraph/files.hpp"
#include "common/data_files.hpp"
#include "common/json_items.hpp"
#include "common/output.hpp"

namespace animgraph::editing {
namespace {

constexpr const char* kOutsideChange = "the change by another program";

}  // namespace

Project::Project(const std::filesystem::path& graph, const std::filesystem::path& bank) : graph_(graph), bank_(bank) {
  WrapExport();
}

// An export is the art tool's to write. If the new bank's name is taken, that file is not ours to replace either.
void Project::WrapExport() {
  const ParsedFile parsed = ParseText(bank_.bytes(), tools::ToUtf8(bank_.path()));
  if (!parsed.is_export()) return;
  const std::string& id = parsed.bank()->id.value;
  const std::filesystem::path path = bank_.path().parent_path() / (id + "_animbank.json");
  if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
    why_bank_is_fixed_ =
        "This is an art tool's export; to edit clips, open " + QuoteName(tools::ToUtf8(path.filename())) + " instead";
    return;
  }
  tools::JsonItems keys;
  keys.Add("id", tools::JsonString(id)).Add("import", tools::JsonString(tools::ToUtf8(bank_.path().filename())));
  bank_ = Document{path, keys.Add("animations", "[]").Block("{}", 0) + "\n"};
  bank_is_new_ = true;
  done_.clear();  // they hold the export's bytes
  undone_.clear();
}

Project::UndoEntry Project::Snapshot(std::string label) const {
  const auto share = [this](std::shared_ptr<const std::string> UndoEntry::*earlier, const std::string& bytes) {
    return !done_.empty() && *(done_.back().*earlier) == bytes ? done_.back().*earlier
                                                               : std::make_shared<const std::string>(bytes);
  };
  return {std::move(label), share(&UndoEntry::graph, graph_.bytes()), share(&UndoEntry::bank, bank_.bytes())};
}

void Project::SetBytes(std::string graph, std::string bank) {
  if (graph != graph_.bytes()) graph_.SetBytes(std::move(graph));
  if (bank != bank_.bytes()) bank_.SetBytes(std::move(bank));
  ++revision_;
}

void Project::Change(const std::string& label, std::string graph, std::string bank, bool merge) {
  if (graph == graph_.bytes() && bank == bank_.bytes()) return;
  if (!(merge && step_is_open_ && undo_label() == label)) done_.push_back(Snapshot(label));
  step_is_open_ = merge;
  undone_.clear();
  if (*done_.back().graph == graph && *done_.back().bank == bank) {  // it has come back to where it began
    done_.pop_back();
    EndStep();
  }
  SetBytes(std::move(graph), std::move(bank));
}

std::string Project::Apply(const std::string& label, const std::function<void(Texts&)>& edit, bool merge) {
  Texts texts{graph_.json(), bank_.json()};
  try {
    edit(texts);
  } catch (const std::exception& refusal) {
    return refusal.what();
  }
  const auto bytes_of = [](const Document& document, const JsonText& json) {
    return json.text() == document.json().text() ? document.bytes() : document.Encoded(json);
  };
  std::string bank = bytes_of(bank_, texts.bank);
  if (bank != bank_.bytes() && !why_bank_is_fixed_.empty()) return why_bank_is_fixed_;
  Change(label, bytes_of(graph_, texts.graph), std::move(bank), merge);
  return {};
}

void Project::Travel(std::vector<UndoEntry>& from, std::vector<UndoEntry>& to) {
  if (from.empty()) return;
  const UndoEntry step = std::move(from.back());
  from.pop_back();
  to.push_back(Snapshot(step.label));
  EndStep();
  SetBytes(*step.graph, why_bank_is_fixed_.empty() ? *step.bank : bank_.bytes());
  if (step.label != kOutsideChange || &from != &done_) return;
  if (*step.graph != *to.back().graph) graph_.Dispute();
  if (*step.bank != *to.back().bank) bank_.Dispute();
}

void Project::TakeFromDisk(bool even_in_conflict) {
  const auto take = [even_in_conflict](Document& document) {
    if (document.in_conflict() ? !even_in_conflict : !document.changed_outside()) return document.bytes();
    document.Rebase();
    return *document.on_disk();
  };
  const bool bank_changed = bank_.changed_outside();
  Change(kOutsideChange, take(graph_), take(bank_), false);
  if (bank_changed && !bank_.unsaved()) WrapExport();
}

bool Project::Poll() {
  const bool graph_changed = graph_.Look();
  const bool bank_changed = bank_.Look();
  TakeFromDisk(false);
  return graph_changed || bank_changed;
}

Report Project::MissingFiles() const {
  Report report;
  for (const Document* document : {&graph_, &bank_}) {
    if (IsGone(*document))
      report.Append(tools::FileError(DiagnosticCode::kUnreadableFile,
                                     "cannot read this file; if it is gone, Save writes it again",
                                     tools::ToUtf8(document->path())));
  }
  return report;
}

void Project::TakeTheirs() { TakeFromDisk(true); }

Report Project::Save(bool overwrite) {
  Poll();
  if (in_conflict() && !overwrite) return {};
  std::vector<tools::OutputFile> files;
  for (const Document* document : {&graph_, &bank_}) {
    if (document == &bank_ && !why_bank_is_fixed_.empty()) continue;
    if (document->unsaved() || (IsGone(*document) && !document->bytes().empty()))
      files.push_back({document->path(), document->bytes()});
  }
  Report report = tools::WriteFiles(files, {}, tools::IfExists::kReplace);
  EndStep();
  Poll();
  bank_is_new_ = bank_is_new_ && !bank_.on_disk();
  return report;
}

}  // namespace animgraph::editing
