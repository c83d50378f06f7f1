// Holds a bank's frames against its image files, which the library itself never opens.
#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <optional>

#include "animgraph/bank.hpp"
#include "animgraph/messages.hpp"
#include "cli/commands.hpp"
#include "common/sheet_search.hpp"
#include "common/text.hpp"

namespace animgraph::cli {
namespace {

namespace fs = std::filesystem;
using tools::Concat;

struct Extent {
  std::int64_t w = 0;
  std::int64_t h = 0;
};

// A PNG starts with its signature, and then its size.
std::optional<Extent> PngSize(const fs::path& path) {
  std::array<char, 24> head{};
  std::ifstream{path, std::ios::binary}.read(head.data(), head.size());
  const std::string_view bytes{head.data(), head.size()};
  if (!bytes.starts_with("\x89PNG\r\n\x1A\n") || bytes.substr(12, 4) != "IHDR") return std::nullopt;
  const auto big_endian = [bytes](std::size_t at) {
    std::int64_t number = 0;
    for (const char byte : bytes.substr(at, 4)) number = number * 256 + static_cast<unsigned char>(byte);
    return number;
  };
  return Extent{big_endian(16), big_endian(20)};
}

}  // namespace

Report CheckSheets(const Bank& bank, bool must_exist) {
  ReportBuilder warnings;
  std::map<std::string_view, std::optional<Extent>> sizes;
  for (const std::string_view name : bank.clip_names()) {
    if (warnings.IsFull(Severity::kWarning)) break;
    const ClipView clip = *bank.ViewClip(name);
    for (std::size_t number = 0; number < clip.frames().size(); ++number) {
      const Frame& frame = clip.frames()[number];
      const auto [entry, is_new] = sizes.try_emplace(frame.sheet_path);
      if (is_new) {
        const fs::path path = tools::FindSheet(frame.sheet_path, bank.file());
        entry->second = PngSize(path);
        const bool damaged = !entry->second && tools::LowerCase(tools::ToUtf8(path.extension())) == ".png";
        if (must_exist && (path.empty() || damaged)) {
          warnings.Add(
              Severity::kWarning, DiagnosticCode::kMissingSheet, clip.place(),
              Concat("the sheet ", QuoteName(frame.sheet_path),
                     damaged ? " is not a PNG image"
                             : " is not in the working directory, the bank's folder or any above that",
                     frame.sheet_path.find('\\') == std::string_view::npos ? "" : "; write '/' between folders"));
        }
      }
      const Extent reach{frame.src_rect.x + frame.src_rect.w, frame.src_rect.y + frame.src_rect.h};
      const std::optional<Extent>& size = entry->second;
      if (!size || (reach.w <= size->w && reach.h <= size->h)) continue;
      warnings.Add(Severity::kWarning, DiagnosticCode::kSheetTooSmall, clip.place(),
                   Concat("frame ", number, " of ", QuoteName(name), " reaches to ", reach.w, ",", reach.h,
                          ", but the sheet ", QuoteName(frame.sheet_path), " is ", size->w, " by ", size->h));
      break;
    }
  }
  return warnings.Build();
}

}  // namespace animgraph::cli
