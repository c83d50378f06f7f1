#include "preview/sheets.hpp"

#include <SDL_opengl.h>
#include <stb_image.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "common/sheet_search.hpp"

namespace animgraph::preview {
namespace {

std::string Dimensions(Size size) { return std::to_string(size.w) + " x " + std::to_string(size.h); }

std::string ProblemOf(const Sheet& sheet) {
  const std::string outcome = sheet.texture ? "; the last good image stays" : "; a placeholder stands in";
  if (sheet.file.empty())
    return "this sheet is not in the working directory, nor in or above the bank's folder" + outcome;
  if (!sheet.fault.empty()) return "cannot use this sheet: " + sheet.fault + outcome;
  if (sheet.needed.w <= sheet.size.w && sheet.needed.h <= sheet.size.h) return {};
  return "this sheet has " + Dimensions(sheet.size) + " pixels, but the frames need " + Dimensions(sheet.needed) +
         "; a placeholder stands in for those outside";
}

void UploadPicture(Sheet& sheet) {
  constexpr int kChannels = 4;
  Size size;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
      stbi_load(tools::ToUtf8(sheet.file).c_str(), &size.w, &size.h, nullptr, kChannels), stbi_image_free};
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  if (!pixels || size.w > largest || size.h > largest) {
    sheet.fault =
        pixels ? "the graphics card takes at most " + Dimensions({largest, largest}) : "it is damaged, or not an image";
    return;
  }
  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.w, size.h, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.get());
  sheet.texture = {new GLuint{name}, [](const GLuint* texture) {
                     glDeleteTextures(1, texture);
                     delete texture;
                   }};
  sheet.size = size;
  sheet.fault.clear();
}

}  // namespace

void Sheets::Use(const Bank& bank) {
  decltype(sheets_) used;
  for (const std::string_view clip : bank.clip_names()) {
    for (const Frame& frame : bank.FindClip(clip)->frames) {
      auto entry = used.find(frame.sheet_path);
      if (entry == used.end()) {
        const std::string path{frame.sheet_path};
        entry = used.emplace(path, std::move(sheets_[path])).first;
        entry->second.needed = {};
      }
      Size& needed = entry->second.needed;
      needed = {std::max(needed.w, frame.src_rect.x + frame.src_rect.w),
                std::max(needed.h, frame.src_rect.y + frame.src_rect.h)};
    }
  }
  sheets_ = std::move(used);
}

bool Sheets::Reload() {
  bool changed = false;
  for (auto& [written, sheet] : sheets_) {
    std::error_code ignored;
    const std::filesystem::path file = tools::FindSheet(written, bank_path_);
    const auto saved = std::filesystem::last_write_time(file, ignored);
    const std::uintmax_t bytes = std::filesystem::file_size(file, ignored);
    if (file == sheet.file && (file.empty() || (saved == sheet.saved && bytes == sheet.bytes))) continue;
    sheet.file = file;
    sheet.saved = saved;
    sheet.bytes = bytes;
    if (file.empty()) sheet.texture.reset();
    if (!file.empty()) UploadPicture(sheet);
    changed = true;
  }
  return changed;
}

const Sheet* Sheets::Find(const Frame& frame) const {
  const auto entry = sheets_.find(frame.sheet_path);
  if (entry == sheets_.end() || !entry->second.texture) return nullptr;
  const auto [x, y, w, h] = frame.src_rect;
  const Size size = entry->second.size;
  return x >= 0 && y >= 0 && x + w <= size.w && y + h <= size.h ? &entry->second : nullptr;
}

Report Sheets::Problems() const {
  Report report;
  for (const auto& [written, sheet] : sheets_) {
    if (std::string problem = ProblemOf(sheet); !problem.empty())
      report.diagnostics.push_back({Severity::kWarning, DiagnosticCode::kUnreadableFile, std::move(problem), written});
  }
  return report;
}

}  // namespace animgraph::preview
