#include "preview/character.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "animgraph/analysis.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"
#include "preview/editing/clip_edits.hpp"

namespace animgraph::preview {
namespace {

bool IsSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code ignored;
  return a == b || std::filesystem::equivalent(a, b, ignored);
}

}  // namespace

Character::Character(const Options& options, const editing::Project& project)
    : project_(project), part_paths_(tools::FromUtf8(options.parts)), automatic_(options.automatic) {}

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

Explanation Character::ExplainAs(std::string_view state) {
  Actor twin = actor_;
  System scratch{twin, manager_};
  scratch.ReattachGraph(kEntity);
  return scratch.ForceState(kEntity, state) ? scratch.Explain(kEntity) : Explanation{};
}

void Character::RepeatCalls(Actor before, Actor after) {
  const System was{before, manager_};
  const System is{after, manager_};
  if (before == actor_ || is.CurrentStateName(kEntity).empty() || was.CurrentStateName(kEntity).empty())
    return void(actor_ = after);
  for (const std::string_view name : graph()->parameter_names()) {
    const ParameterValue value = is.GetParameter(kEntity, name);
    if (value == was.GetParameter(kEntity, name)) continue;
    if (graph()->ViewParameter(name)->type() == ParameterType::kTrigger) {
      value == ParameterValue{true} ? system_.Fire(kEntity, name) : system_.ClearTrigger(kEntity, name);
    } else if (const auto* text = std::get_if<std::string_view>(&value); text != nullptr || value == ParameterValue{}) {
      system_.SetParameter(kEntity, name, text != nullptr ? *text : "(other)");
    } else if (const auto* number = std::get_if<float>(&value)) {
      system_.SetParameter(kEntity, name, *number);
    } else {
      system_.SetParameter(kEntity, name, std::get<bool>(value));
    }
  }
  if (is.CurrentDirection(kEntity) != was.CurrentDirection(kEntity))
    system_.SetDirection(kEntity, is.CurrentDirection(kEntity));
  const std::string_view state = is.CurrentStateName(kEntity);
  const bool entered = state != was.CurrentStateName(kEntity) || is.StateTime(kEntity) < was.StateTime(kEntity);
  if (entered && !system_.TransitionToState(kEntity, state)) system_.ForceState(kEntity, state);
  if (const StateId goal = is.TravelGoal(kEntity); goal && goal != was.TravelGoal(kEntity))
    system_.TravelTo(kEntity, goal);
}

Report Character::Problems() const {
  Report all = repacker_.Problems();
  all.Append(load_problems_);
  all.Append(proof_problems_);
  return all;
}

bool Character::OtherFilesChanged() {
  const bool packed = repacker_.Poll();
  return packed || std::any_of(other_files_.begin(), other_files_.end(),
                               [](const auto& file) { return tools::ReadBytes(file.first) != file.second; });
}

// A part that imports the bank gets its edits too.
std::optional<std::string> Character::Read(const std::filesystem::path& path) {
  if (IsSameFile(path, project_.bank().path())) return project_.bank().bytes();
  return other_files_[path] = tools::ReadBytes(path);
}

FileReader Character::Reader() {
  return [this](std::string_view path) { return Read(tools::FromUtf8(path)); };
}

Report Character::LoadBank(AnimationManager& manager, const editing::JsonText& text) {
  return LoadText(manager, text.text(), tools::ToUtf8(project_.bank().path()), Reader());
}

std::vector<Diagnostic> Character::ErrorsOfBank(const editing::JsonText& text) {
  AnimationManager scratch;
  std::vector<Diagnostic> errors = LoadBank(scratch, text).diagnostics;
  std::erase_if(errors, [](const Diagnostic& problem) { return problem.severity != Severity::kError; });
  return errors;
}

void Character::RemoveFaults(editing::JsonText& bank) {
  for (bool removed = true; removed;) {
    std::vector<Diagnostic> errors = ErrorsOfBank(bank);
    std::erase_if(
        errors, [file = tools::ToUtf8(project_.bank().path())](const Diagnostic& error) { return error.file != file; });
    removed = editing::RemoveFaults(bank, errors);
  }
}

void Character::LoadDraft() {
  draft_ = std::make_unique<AnimationManager>();
  if (files_[1].LoadInto(*draft_).ok()) return;
  editing::JsonText sound = project_.bank().json();
  RemoveFaults(sound);
  LoadBank(*draft_, sound);
}

void Character::Parse() {
  const bool is_first = files_.empty();
  const auto old_files = std::exchange(other_files_, {});
  const FileReader reader = Reader();
  files_.clear();
  for (const editing::Document* document : {&project_.graph(), &project_.bank()})
    files_.push_back(ParseText(document->bytes(), tools::ToUtf8(document->path()), reader));
  for (const std::filesystem::path& path : part_paths_) {
    const std::optional<std::string> bytes = Read(path);
    files_.push_back(bytes ? ParseText(*bytes, tools::ToUtf8(path), reader) : ParseFile(path));
  }
  if (other_files_ == old_files && !is_first) return;
  std::vector followed{project_.bank().path()};  // which may be an export
  for (const auto& [path, bytes] : other_files_) followed.push_back(path);
  repacker_.Follow(followed);
}

// A file that is named twice is offered once.
Report Character::Offer(AnimationManager& manager, bool replace) const {
  Report report;
  for (auto file = files_.begin(); file != files_.end(); ++file) {
    const auto is_same = [&](const ParsedFile& other) {
      return !file->files().empty() && !other.files().empty() &&
             IsSameFile(tools::FromUtf8(other.files().front()), tools::FromUtf8(file->files().front()));
    };
    if (std::any_of(files_.begin(), file, is_same)) continue;
    report.Append(!replace                   ? file->LoadInto(manager)
                  : file->graph() != nullptr ? ReloadDefinition(manager, *file->graph())
                                             : ReloadDefinition(manager, *file->bank()));
  }
  return report;
}

// A reload tells only how a file fits what was bound before. A new manager tells all.
Report Character::Judge(AnimationManager& fresh, BindOptions& names, std::vector<std::string>& part_ids) const {
  Report report{.diagnostics = Offer(fresh, false).diagnostics};
  for (std::size_t index = 0; index < files_.size() && report.ok(); ++index) {
    const char* fault = index == 0           ? "GRAPH needs a graph, but this is a bank"
                        : index < kFirstPart ? "BANK needs a bank, but this is a graph"
                                             : "--part needs a bank, but this is a graph";
    if ((files_[index].graph() != nullptr) != (index == 0))
      report.Append(tools::FileError(DiagnosticCode::kUnknownKind, fault, std::string{files_[index].files().front()}));
  }
  if (!report.ok()) return report;
  names = {files_[0].graph()->id.value, files_[1].bank()->id.value, automatic_};
  report.Append(fresh.Bind(names).report());
  for (const ParsedFile& part : std::span{files_}.subspan(kFirstPart))
    report.Append(fresh.BindPart(part_ids.emplace_back(part.bank()->id.value), names.bank).report());
  return report;
}

void Character::Load() {
  Parse();
  LoadDraft();
  AnimationManager fresh;
  BindOptions names;
  std::vector<std::string> part_ids;
  load_problems_ = Judge(fresh, names, part_ids);
  if (!load_problems_.ok()) return void(proof_problems_ = {});
  const BindOptions attached = system_.AttachedTo(kEntity);
  const bool same =
      attached.graph == names.graph && attached.bank == names.bank && attached.automatic == names.automatic;
  if (!same || part_ids != part_ids_ || !Offer(manager_, true).ok()) StartAfresh(names, part_ids, same);
}

void Character::Prove() {
  if (!load_problems_.ok()) return;
  const Binding binding = manager_.Bind(system_.AttachedTo(kEntity));
  proof_problems_ = Analyze(binding);
  proof_problems_.Append(FindLikelyMistakes(binding));
}

// Unloading ends the bindings of old ids and modes, which would go on refusing edits that do not suit them. It also
// lets through files that fit only each other.
void Character::StartAfresh(const BindOptions& names, const std::vector<std::string>& part_ids, bool keep_place) {
  const std::vector<std::byte> place = system_.Save(kEntity);
  system_.Release(kEntity);
  for (const std::string_view id : manager_.GraphIds()) manager_.UnloadGraph(id);
  for (const std::string_view id : manager_.BankIds()) manager_.UnloadBank(id);
  ++generation_;
  Report report = Offer(manager_, true);
  part_ids_ = part_ids;
  parts_.clear();
  for (const std::string& id : part_ids_) parts_.push_back(manager_.BindPart(id, names.bank));
  if (!keep_place || !system_.Restore(kEntity, place).ok()) report.Append(system_.Attach(kEntity, names));
  if (!report.ok()) load_problems_ = report;
}

}  // namespace animgraph::preview
