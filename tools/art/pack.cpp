#include "art/pack.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>
#include <new>
#include <utility>

#include "animgraph/files.hpp"
#include "animgraph/messages.hpp"
#include "art/aseprite/exporter.hpp"
#include "art/aseprite/reader.hpp"
#include "art/why_not_a_sprite.hpp"
#include "common/data_files.hpp"
#include "common/json_items.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace packing {
namespace {

namespace fs = std::filesystem;
using aseprite::Fault;

// Behind all links, so that `..` from it means one thing.
fs::path RealFolder(const fs::path& folder) {
  std::error_code error;
  const fs::path whole = fs::absolute(folder / ".", error);
  const fs::path real = fs::weakly_canonical(whole, error);
  return ((error ? whole : real) / "").lexically_normal().parent_path();
}

// What the `meta` of an export on the disk says.
struct EarlierExport {
  std::optional<PackRecipe> recipe;
  bool by_aseprite = false;
  fs::path image;
  Size sheet_size{};
};

EarlierExport ReadEarlierExport(const fs::path& path) {
  boost::system::error_code error;
  const SourceText text{tools::ReadBytes(path, Limits{}.file_bytes).value_or(""), ""};
  const boost::json::value root = boost::json::parse(text.text(), error);
  const auto text_of = [](const boost::json::value* value) {
    return value != nullptr && value->is_string() ? std::string{value->get_string()} : std::string{};
  };
  const auto at = [&](std::string_view pointer) { return root.find_pointer(pointer, error); };
  const auto number_at = [&](std::string_view pointer) {
    return at(pointer) != nullptr ? at(pointer)->to_number<int>(error) : 0;
  };
  EarlierExport earlier;
  if (at("/frames") == nullptr) return earlier;
  const std::string app = tools::LowerCase(text_of(at("/meta/app")));
  earlier.by_aseprite = app.find("aseprite") != std::string::npos || app.find("libresprite") != std::string::npos;
  const std::string image = text_of(at("/meta/image"));
  earlier.image = tools::FromUtf8(image.substr(image.find_last_of("/\\") + 1));
  earlier.sheet_size = {number_at("/meta/size/w"), number_at("/meta/size/h")};
  const std::string source = text_of(at("/meta/animgraph/source"));
  if (source.empty()) return earlier;
  earlier.recipe = {(RealFolder(path.parent_path()) / tools::FromUtf8(source)).lexically_normal(), {}};
  if (const boost::json::value* parts = at("/meta/animgraph/parts"); parts != nullptr && parts->is_array()) {
    for (const boost::json::value& part : parts->get_array()) earlier.recipe->options.parts.push_back(text_of(&part));
  }
  return earlier;
}

// An error if writing the pair would lose what cannot be made again.
Report GuardEarlierFiles(const tools::OutputFile& sheet, const tools::OutputFile& data, const fs::path& source) {
  const auto refuse = [&](const fs::path& path, const std::string& cause) {
    return tools::FileError(DiagnosticCode::kUnwritableFile,
                            tools::Concat("packing ", QuoteName(tools::ToUtf8(source)), " would replace this file, ",
                                          cause, "; move it away, or pack into another folder"),
                            tools::ToUtf8(path));
  };
  std::error_code ignored;
  const EarlierExport earlier = ReadEarlierExport(data.path);
  if (fs::is_regular_file(data.path, ignored) && !earlier.recipe && !earlier.by_aseprite)
    return refuse(data.path, "which is neither an earlier pack nor an export from Aseprite");
  // A source that is gone was moved or renamed.
  if (earlier.recipe && fs::exists(earlier.recipe->source, ignored) &&
      !fs::equivalent(earlier.recipe->source, source, ignored))
    return refuse(data.path, "which was packed from " + QuoteName(tools::ToUtf8(earlier.recipe->source)));
  if (!fs::is_regular_file(sheet.path, ignored) || tools::ReadBytes(sheet.path, sheet.bytes.size() + 1) == sheet.bytes)
    return {};
  const bool is_its_sheet = earlier.image == sheet.path.filename() &&
                            SizeOfPicture(sheet.path).value_or(earlier.sheet_size) == earlier.sheet_size;
  return is_its_sheet ? Report{} : refuse(sheet.path, "which is not the sheet of an export beside it");
}

// A tag's repeats, say, may make more frames than a bank can have.
void CheckThatItLoads(const aseprite::Export& base) {
  AnimationManager scratch;
  for (const Diagnostic& diagnostic : LoadText(scratch, base.json, "sprite.json").diagnostics) {
    if (diagnostic.severity == Severity::kError)
      throw Fault{diagnostic.code, "its export would not load: at " + diagnostic.pointer + ", " + diagnostic.message};
  }
}

std::vector<aseprite::Export> ExportFile(const fs::path& source, const fs::path& folder, const PackOptions& options,
                                         aseprite::Warnings& warnings) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(source, error);
  if (error) throw Fault{DiagnosticCode::kUnreadableFile, "cannot read this file: " + error.message()};
  if (size > aseprite::kMaxFileBytes) {
    throw Fault{DiagnosticCode::kLimit,
                tools::Concat("this file has ", size, " bytes; the most is ", aseprite::kMaxFileBytes)};
  }
  const std::optional<std::string> bytes = tools::ReadBytes(source, aseprite::kMaxFileBytes);
  if (!bytes) throw Fault{DiagnosticCode::kUnreadableFile, "cannot open this file"};
  const fs::path whole = RealFolder(source.parent_path()) / source.filename();
  const aseprite::Origin origin{tools::ToUtf8(whole.lexically_proximate(RealFolder(folder))), options.parts};
  const std::string name = tools::ToUtf8(source.stem());
  if (tools::JsonString(origin.source).find("\\uFFFD") != std::string::npos || name.find('\\') != std::string::npos)
    throw Fault{DiagnosticCode::kEncoding, "an export cannot name this file; rename it in UTF-8, without a backslash"};
  std::vector<aseprite::Export> exports = aseprite::ExportSprite(*bytes, name, origin, {}, warnings);
  CheckThatItLoads(exports.front());
  return exports;
}

}  // namespace
}  // namespace packing

bool IsAsepriteFile(const std::filesystem::path& path) {
  return aseprite::HasSignature(tools::ReadBytes(path, aseprite::kSignatureBytes).value_or(""));
}

std::vector<tools::OutputFile> PackSprite(const std::filesystem::path& source, const std::filesystem::path& folder,
                                          const PackOptions& options, Report& report) {
  const std::string name = tools::ToUtf8(source);
  if (std::string why = IsAsepriteFile(source) ? "" : WhyNotASprite(source); !why.empty()) {
    report.Append(tools::FileError(DiagnosticCode::kUnknownKind, std::move(why), name));
    return {};
  }
  std::vector<tools::OutputFile> files;
  aseprite::Warnings warnings;
  Report errors;
  try {
    for (aseprite::Export& made : packing::ExportFile(source, folder, options, warnings)) {
      files.push_back({folder / tools::FromUtf8(made.name + ".png"), std::move(made.png)});
      files.push_back({folder / tools::FromUtf8(made.name + ".json"), std::move(made.json)});
      errors.Append(packing::GuardEarlierFiles(files[files.size() - 2], files.back(), source));
    }
  } catch (const aseprite::Fault& fault) {
    errors = tools::FileError(fault.code, fault.what(), name);
  } catch (const std::bad_alloc&) {
    errors = tools::FileError(DiagnosticCode::kLimit, "there is not enough memory to pack this file", name);
  }
  warnings.resize(std::min(warnings.size(), kMaxDiagnostics));
  for (std::string& warning : warnings)
    report.diagnostics.push_back({Severity::kWarning, DiagnosticCode::kDoubtfulExport, std::move(warning), name});
  report.Append(errors);
  if (!errors.ok()) files.clear();
  return files;
}

std::optional<PackRecipe> RecipeOf(const std::filesystem::path& export_file) {
  return packing::ReadEarlierExport(export_file).recipe;
}

Report PackAgain(const std::filesystem::path& export_file) {
  const std::string name = tools::ToUtf8(export_file);
  const std::optional<PackRecipe> recipe = RecipeOf(export_file);
  if (!recipe) return tools::FileError(DiagnosticCode::kUnknownKind, "this is no export of 'animgraph pack'", name);
  Report report;
  const auto files = PackSprite(recipe->source, export_file.parent_path(), recipe->options, report);
  if (!report.ok()) return report;
  const auto is_it = [&](const tools::OutputFile& file) { return file.path.filename() == export_file.filename(); };
  if (std::none_of(files.begin(), files.end(), is_it)) {
    return tools::FileError(DiagnosticCode::kUnusableExport,
                            "packing " + QuoteName(tools::ToUtf8(recipe->source)) +
                                " no longer makes a file of this name; the file or its layer was renamed",
                            name);
  }
  report.Append(tools::WriteFiles(files, {recipe->source}, tools::IfExists::kReplace));
  return report;
}

}  // namespace animgraph::art
