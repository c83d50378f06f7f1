#include "art/any_bank.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "art/atlases/libgdx.hpp"
#include "art/atlases/sparrow.hpp"
#include "art/atlases/tiled_xml.hpp"
#include "art/olympe/olympe.hpp"
#include "art/translation.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

BankOrGraph FinishTranslation(Translation& translation, Report& report) {
  const std::optional<ParsedFile> parsed = translation.Finish(report);
  if (!parsed) return {};
  if (parsed->graph() != nullptr) return ConvertedGraph{translation.json()};
  return tools::BankFile{*parsed->bank(), true, translation.files(), true};
}

BankOrGraph ConvertXml(const SourceText& source, Translation& translation, Report& report) {
  const XmlFile xml{source, translation};
  const std::string_view root = xml.root().name();
  const bool is_sparrow = root == "TextureAtlas";
  if (is_sparrow) {
    TranslateSparrow(xml, translation);
  } else if (root == "tileset" || root == "map") {
    TranslateTiled(xml, translation);
  } else if (!translation.failed()) {
    translation.Error(
        DiagnosticCode::kUnknownKind, xml.PlaceOf(xml.root()),
        tools::Concat("XML that starts with ", QuoteName(root), " is neither Tiled's, which has 'tileset' ",
                      "or 'map', nor a Sparrow atlas, which has 'TextureAtlas'; export it as one of ",
                      "those, or as TexturePacker's JSON (Hash)"));
  }
  BankOrGraph converted = FinishTranslation(translation, report);
  if (auto* bank = std::get_if<tools::BankFile>(&converted); bank != nullptr && is_sparrow)
    SpreadSparrowPivots(bank->definition);
  return converted;
}

// A quick test, which spares other JSON a second parsing.
bool HasOlympeKey(std::string_view text) {
  constexpr std::array<std::string_view, 4> kKeys{R"("bankName")", R"("spritesheetId")", R"("graphName")",
                                                  R"("animationName")"};
  return std::any_of(kKeys.begin(), kKeys.end(), [text](auto key) { return text.find(key) != std::string_view::npos; });
}

// Nothing for other JSON, and for a syntax error, which the library explains better.
std::optional<BankOrGraph> ConvertOlympe(const SourceText& source, Translation& translation, Report& report) {
  if (!translation.HasRoomForJson(source)) return FinishTranslation(translation, report);
  const tools::JsonValue json = tools::ScanJson(source.text(), tools::Pointers::kLeaveEmpty);
  if (!json.is_object()) return std::nullopt;
  const auto has = [&json](std::string_view key) { return json[key].kind != tools::JsonValue::Kind::kAbsent; };
  if (has("id") || has("frames") || !(has("states") || has("animations"))) return std::nullopt;
  (has("states") ? TranslateOlympeGraph : TranslateOlympeBank)({json, source, translation}, translation);
  return FinishTranslation(translation, report);
}

}  // namespace

std::optional<BankOrGraph> ConvertBytes(std::string_view bytes, const std::string& path, Report& report) {
  SourceText decoded{bytes, path};
  // A file in another encoding is still recognised, so that the error can be about that.
  const std::string_view text = tools::Trimmed(decoded.report().ok() ? decoded.text() : bytes);
  // A name counts only where the content tells nothing, so that a damaged file gets its own format's error.
  const auto is_named = [&](std::string_view end) { return tools::LowerCase(path).ends_with(end); };
  const bool is_json = text.starts_with('{');
  const bool is_xml = text.starts_with('<') || (!is_json && (is_named(".tmx") || is_named(".tsx")));
  const bool is_atlas = !is_xml && !is_json && (IsLibgdxAtlas(text) || is_named(".atlas"));
  if (!is_xml && !is_atlas && !HasOlympeKey(text)) return std::nullopt;
  Translation translation{path};
  const SourceText* source = translation.Adopt(std::move(decoded), bytes.size(), path);
  if (source == nullptr) return FinishTranslation(translation, report);
  if (is_xml) return ConvertXml(*source, translation, report);
  if (!is_atlas) return ConvertOlympe(*source, translation, report);
  TranslateLibgdx(*source, translation);
  return FinishTranslation(translation, report);
}

BankOrGraph ReadAnyFile(const std::string& path, Report& report) {
  if (const std::optional<std::string> bytes = ReadTextBytes(tools::FromUtf8(path))) {
    if (std::optional<BankOrGraph> converted = ConvertBytes(*bytes, path, report)) return std::move(*converted);
  }
  if (std::optional<tools::BankFile> bank = tools::ReadBankFile(path, report)) return std::move(*bank);
  return {};
}

std::optional<tools::BankFile> ReadAnyBank(const std::string& path, Report& report) {
  Report own;
  BankOrGraph read = ReadAnyFile(path, own);
  if (std::holds_alternative<ConvertedGraph>(read)) {
    own = tools::FileError(DiagnosticCode::kUnknownKind,
                           "this is an Olympe graph, not a bank; 'animgraph convert' rewrites it as one of ours", path);
  }
  report.Append(own);
  auto* bank = std::get_if<tools::BankFile>(&read);
  return bank != nullptr ? std::optional{std::move(*bank)} : std::nullopt;
}

}  // namespace animgraph::art
