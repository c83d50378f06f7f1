#include "art/starter/starter.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "animgraph/files.hpp"
#include "animgraph/generate.hpp"
#include "art/any_bank.hpp"
#include "art/pack.hpp"
#include "art/plain/frame_series.hpp"
#include "art/plain/strip_name.hpp"
#include "art/starter/starter_text.hpp"
#include "common/bank_writer.hpp"
#include "common/sheet_search.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

// As `import` follows it: by the names alone.
std::string PathFrom(const std::filesystem::path& folder, const std::filesystem::path& file) {
  const auto full = [](const std::filesystem::path& path) {
    return (std::filesystem::current_path() / path).lexically_normal();
  };
  return tools::ToUtf8(full(file).lexically_proximate(full(folder / "")));
}

class StarterMaker {
 public:
  StarterMaker(const std::filesystem::path& art, const StarterOptions& options, Report& report)
      : art_(art), options_(options), report_(report), is_folder_(IsFolder(art)) {
    const std::filesystem::path whole = (std::filesystem::current_path() / art / "").lexically_normal().parent_path();
    folder_ = !options.folder.empty() ? options.folder : is_folder_ ? art : art.parent_path();
    starter_.id =
        options.id.empty() ? IdFromFileName(tools::ToUtf8(whole) + (is_folder_ ? ".folder" : "")) : options.id;
  }

  std::optional<Starter> Make() && {
    if (!Read()) return std::nullopt;
    const Repertoire repertoire = FindRepertoire(clips_.animations);
    if (repertoire.animations.empty()) {
      Refuse("no clip's name suits a state");
      return std::nullopt;
    }
    starter_.clips = clips_.animations.size();
    starter_.clips_played = ClipsPlayed(repertoire);
    starter_.directions = repertoire.directions;
    starter_.graph = {folder_ / (starter_.id + "_animgraph.json"), StarterGraph(starter_.id + "_fsm", repertoire)};
    starter_.bank = {folder_ / (starter_.id + "_animbank.json"),
                     import_.empty() ? OwnBank(repertoire)
                                     : ImportingBank(starter_.id, PathFrom(folder_, import_), clips_, repertoire)};
    return report_.ok() ? std::optional{std::move(starter_)} : std::nullopt;
  }

 private:
  static bool IsFolder(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
  }

  static std::size_t ClipsPlayed(const Repertoire& repertoire) {
    std::size_t clips = 0;
    for (std::size_t i = 0; i < std::min(repertoire.animations.size(), kMaxStates); ++i)
      clips += repertoire.animations[i].drawn_clips;
    return clips;
  }

  bool Refuse(std::string message) {
    report_.Append(tools::FileError(DiagnosticCode::kUnknownKind, std::move(message), tools::ToUtf8(art_)));
    return false;
  }

  bool Take(std::optional<BankDefinition> bank) {
    if (bank) clips_ = std::move(*bank);
    return bank.has_value();
  }

  bool Read() {
    starter_.inputs = {art_};
    if (is_folder_) return ReadFolder();
    const std::string extension = tools::LowerCase(tools::ToUtf8(art_.extension()));
    const bool is_sprite = IsAsepriteFile(art_) || extension == ".aseprite" || extension == ".ase";
    if (!is_sprite && IsPictureFile(art_)) return ReadOnePicture();
    return (is_sprite ? ReadSprite() : ReadData()) &&
           (!options_.grid.cell || Refuse("--grid is for pictures, and this file has frames of its own"));
  }

  bool ReadFolder() {
    if (!options_.row_names.empty())
      return Refuse("--names is for the rows of one picture; strips are named after their files");
    starter_.inputs = PicturesIn(art_);
    if (!starter_.inputs.empty()) return ReadStrips();
    clips_.animations = ClipsOfSubfolders(art_, options_.grid.cell);
    return !clips_.animations.empty() || Refuse(
                                             "this folder has no picture directly in it, nor only folders of numbered "
                                             "frames; name a folder of strips, or one file");
  }

  bool ReadStrips() {
    const std::optional<CutStripsResult> cut = CutStrips(starter_.inputs, options_.grid, report_);
    if (cut) starter_.guesses = cut->guesses;
    return cut && Take(cut->bank);
  }

  bool ReadOnePicture() {
    Grid grid = options_.grid;
    const std::optional<Size> named = StripName{tools::ToUtf8(art_.stem())}.cell;
    if (!grid.cell && named && SizeOfPicture(art_).value_or(Size{}).h > named->h) grid.cell = named;
    if (grid.cell) return Take(CutRows(art_, grid, options_.row_names, report_));
    if (!ReadStrips()) return false;
    // It may as well be a sheet of several rows.
    return starter_.guesses.empty() ||
           Refuse("a picture needs --grid with the size of one frame; if it is a single strip, try --grid " +
                  Spelt(starter_.guesses.front().cell));
  }

  bool ReadSprite() {
    starter_.packed = PackSprite(art_, folder_, {}, report_);
    const auto is_export = [](const tools::OutputFile& file) { return file.path.extension() == ".json"; };
    const auto exported = std::find_if(starter_.packed.begin(), starter_.packed.end(), is_export);
    if (exported == starter_.packed.end()) return false;
    import_ = exported->path;
    const ParsedFile parsed = ParseText(exported->bytes, tools::ToUtf8(import_));
    if (!parsed.report().ok()) report_.Append(parsed.report());
    return parsed.bank() != nullptr && Take(*parsed.bank());
  }

  bool ReadData() {
    std::optional<tools::BankFile> file = ReadAnyBank(tools::ToUtf8(art_), report_);
    if (!file) return false;
    if (!file->is_export) return Refuse("init needs an export or other art, but this is a bank");
    if (!file->is_converted) import_ = art_;
    starter_.inputs = file->files;
    return Take(std::move(file->definition));
  }

  // For art that no bank can import. Loading it tells of any limit that it passes.
  std::string OwnBank(const Repertoire& repertoire) {
    clips_.id = starter_.id;
    clips_.animations.insert(clips_.animations.end(), repertoire.fillers.begin(), repertoire.fillers.end());
    AnimationManager scratch;
    for (Diagnostic diagnostic : LoadDefinition(scratch, clips_).diagnostics) {
      if (diagnostic.file.empty()) diagnostic.file = tools::ToUtf8(art_);
      if (diagnostic.severity == Severity::kError) report_.diagnostics.push_back(std::move(diagnostic));
    }
    if (!report_.ok()) return {};
    tools::RebaseSheets(clips_, folder_);
    return tools::WriteBank(clips_, tools::Ranges::kKeep);
  }

  const std::filesystem::path& art_;
  const StarterOptions& options_;
  Report& report_;
  bool is_folder_;
  std::filesystem::path folder_;
  std::filesystem::path import_;  // the export; empty if the bank must hold the frames itself
  BankDefinition clips_;
  Starter starter_;
};

}  // namespace

StarterOptions OptionsFrom(const StarterArguments& arguments) {
  return {tools::FromUtf8(arguments.folder),
          arguments.id,
          {ParseCellSize(arguments.cell), arguments.spacing, arguments.margin},
          arguments.row_names};
}

std::optional<Starter> MakeStarter(const std::filesystem::path& art, const StarterOptions& options, Report& report) {
  return StarterMaker{art, options, report}.Make();
}

Report WriteStarter(const Starter& starter) {
  std::vector<tools::OutputFile> files{starter.bank, starter.graph};
  std::error_code ignored;
  const bool taken =
      std::filesystem::exists(starter.bank.path, ignored) || std::filesystem::exists(starter.graph.path, ignored);
  // Packing has made sure that what it replaces is an earlier pack's.
  const bool replaces = !taken && !starter.packed.empty();
  if (replaces) files.insert(files.end(), starter.packed.begin(), starter.packed.end());
  Report report =
      tools::WriteFiles(files, starter.inputs, replaces ? tools::IfExists::kReplace : tools::IfExists::kRefuse);
  if (!report.ok()) report.diagnostics.front().message += " (--id and --out name the files)";
  return report;
}

}  // namespace animgraph::art
