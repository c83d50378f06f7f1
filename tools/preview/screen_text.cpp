#include "preview/screen_text.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>
#include <fstream>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "common/data_files.hpp"

namespace animgraph::preview {
namespace {

struct Letter {
  const ImFontGlyph* glyph;
  float font_height;
  float space;  // the width of one
};

// By the top left corner in the font's texture, which gives a letter's first vertex away.
using Alphabet = std::map<std::pair<float, float>, Letter>;

Alphabet LearnLetters() {
  Alphabet letters;
  const auto learn = [&letters](auto& font, float height) {
    const float space = font.GetCharAdvance(' ');
    for (const ImFontGlyph& glyph : font.Glyphs) {
      if (glyph.Visible != 0) letters[{glyph.U0, glyph.V0}] = {&glyph, height, space};
    }
  };
#if IMGUI_VERSION_NUM >= 19200
  auto& fonts = ImGui::GetIO().Fonts->Builder->BakedPool;
  for (int index = 0; index < fonts.Size; ++index) learn(fonts[index], fonts[index].Size);
#else
  for (ImFont* font : ImGui::GetIO().Fonts->Fonts) learn(*font, font->FontSize);
#endif
  return letters;
}

struct TextRun {
  ImVec4 bounds;
  std::u32string text{};
};

void ReadLetter(const Letter& letter, ImVec2 corner, const ImVec4& clip, std::vector<TextRun>& runs) {
  if (corner.x + 2 < clip.x || corner.x > clip.z || corner.y < clip.y || corner.y > clip.w) return;
  const ImVec2 pen{corner.x - letter.glyph->X0, corner.y - letter.glyph->Y0};
  const auto follows = [&](float gap) {
    return !runs.empty() && std::abs(runs.back().bounds.y - pen.y) < 0.5F &&
           std::abs(runs.back().bounds.z + gap - pen.x) < 0.5F;
  };
  if (follows(letter.space)) {
    runs.back().text += ' ';
  } else if (!follows(0)) {
    runs.push_back({{pen.x, pen.y, pen.x, pen.y + letter.font_height}});
  }
  runs.back().text += static_cast<char32_t>(letter.glyph->Codepoint);
  runs.back().bounds.z = pen.x + letter.glyph->AdvanceX;
}

std::vector<TextRun> ReadScreen() {
  const Alphabet letters = LearnLetters();
  std::vector<TextRun> runs;
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int number = 0; number < data.CmdListsCount; ++number) {
    const ImDrawList& list = *data.CmdLists[number];
    for (const ImDrawCmd& command : list.CmdBuffer) {
      // A letter is two triangles that both start at its top left corner.
      const ImDrawVert* last = nullptr;
      for (unsigned index = 0; index < command.ElemCount; index += 3) {
        const ImDrawVert& vertex =
            list.VtxBuffer.Data[command.VtxOffset + list.IdxBuffer.Data[command.IdxOffset + index]];
        const auto letter =
            std::exchange(last, &vertex) == &vertex ? letters.find({vertex.uv.x, vertex.uv.y}) : letters.end();
        if (letter != letters.end()) ReadLetter(letter->second, vertex.pos, command.ClipRect, runs);
      }
    }
  }
  return runs;
}

}  // namespace

ScreenText::ScreenText() {
  if (const char* path = SDL_getenv("ANIMGRAPH_SCREEN_TEXT")) path_ = tools::FromUtf8(path);
}

void ScreenText::Write(bool input_is_idle) {
  if (path_.empty() || !input_is_idle) return;
  const std::filesystem::path draft = std::filesystem::path{path_}.concat(".new");
  {
    std::ofstream file{draft, std::ios::binary};
    file << ++idle_frames_ << '\n';
    for (const auto& [bounds, text] : ReadScreen()) {
      const std::u8string utf8 = std::filesystem::path{text}.u8string();
      file << bounds.x << ' ' << bounds.y << ' ' << bounds.z << ' ' << bounds.w << ' '
           << std::string{utf8.begin(), utf8.end()} << '\n';
    }
  }
  std::filesystem::rename(draft, path_);
}

}  // namespace animgraph::preview
