// Dear ImGui without a back end. It reads text back from the vertices, so tests see and click what a user would.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "catch_shim.hpp"

namespace animgraph::test {

class ImGuiScreen {
 public:
  explicit ImGuiScreen(std::function<void()> draw) : draw_(std::move(draw)) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {1000, 1000};
    io.MouseDoubleClickTime = 0;
    unsigned char* pixels = nullptr;
    io.Fonts->GetTexDataAsAlpha8(&pixels, nullptr, nullptr);
  }
  ImGuiScreen(const ImGuiScreen&) = delete;
  ImGuiScreen& operator=(const ImGuiScreen&) = delete;
  ~ImGuiScreen() { ImGui::DestroyContext(); }

  // Each run of text between bars, as in `|Reset|Force state|`.
  std::string Text() {
    Settle();
    std::string text = "|";
    for (const Run& run : runs_) text += run.text + "|";
    return text;
  }

  bool Shows(std::string_view text) { return Text().find(text) != std::string::npos; }

  // A point in the first letter of a whole run, after skipping some that are alike.
  ImVec2 Find(std::string_view text, int skip = 0) {
    INFO(Text());
    const auto run =
        std::find_if(runs_.begin(), runs_.end(), [&](const Run& r) { return r.text == text && skip-- == 0; });
    CAPTURE(text);
    REQUIRE(run != runs_.end());
    return {run->start.x + 2, run->start.y + 6};
  }

  void Point(ImVec2 at) {
    ImGui::GetIO().MousePos = at;
    Frame();
  }

  void Press(bool down) {
    ImGui::GetIO().MouseDown[0] = down;
    Frame();
  }

  void Click(ImVec2 at) {
    Point(at);
    Press(true);
    Press(false);
    Point({-1, -1});
  }

  void Click(std::string_view text, int skip = 0) { Click(Find(text, skip)); }

  void Type(const char* text) {
    ImGui::GetIO().AddInputCharactersUTF8(text);
    Settle();
  }

  // The left edge of the first shape that has the text's colour, is no letter, and lies below `top`.
  float LeftOfMarkBelow(float top) {
    Settle();
    const ImVec2 solid = ImGui::GetIO().Fonts->TexUvWhitePixel;
    const auto& vertices = ImGui::GetDrawData()->CmdLists[0]->VtxBuffer;
    const auto* mark = std::find_if(vertices.begin(), vertices.end(), [&](const ImDrawVert& vertex) {
      return vertex.col == ImGui::GetColorU32(ImGuiCol_Text) && vertex.uv.x == solid.x && vertex.uv.y == solid.y &&
             vertex.pos.y > top;
    });
    REQUIRE(mark != vertices.end());
    return mark->pos.x;
  }

  bool Paints(ImU32 colour) {
    Settle();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int list = 0; list < data.CmdListsCount; ++list) {
      for (const ImDrawVert& vertex : data.CmdLists[list]->VtxBuffer) {
        if (vertex.col == colour) return true;
      }
    }
    return false;
  }

  void Scroll(ImVec2 at, float notches) {
    Point(at);
    ImGui::GetIO().MouseWheel = notches;
    Frame();
  }

  int vertices() const { return ImGui::GetDrawData()->TotalVtxCount; }

  float width = 800;  // of the window; 0 fits it to its contents

 private:
  struct Run {
    std::string text;
    ImVec2 start;
    float end = 0;
  };

  // Tables and pop-ups take frames to find their sizes.
  void Settle() {
    for (int frame = 0; frame < 3; ++frame) Frame();
    runs_.clear();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int list = 0; list < data.CmdListsCount; ++list) {
      for (const ImDrawVert& vertex : data.CmdLists[list]->VtxBuffer) Read(vertex);
    }
  }

  void Frame() {
    ImGui::NewFrame();
    if (glyphs_.empty()) LearnGlyphs();
    ImGui::SetNextWindowPos({0, 0});
    if (width > 0) ImGui::SetNextWindowSize({width, 900});
    ImGui::Begin("test", nullptr, ImGuiWindowFlags_NoTitleBar | (width > 0 ? 0 : ImGuiWindowFlags_AlwaysAutoResize));
    draw_();
    ImGui::End();
    ImGui::Render();
  }

  void LearnGlyphs() {
#if IMGUI_VERSION_NUM >= 19200
    auto* font = ImGui::GetFontBaked();
#else
    auto* font = ImGui::GetFont();
#endif
    for (ImWchar code = '!'; code <= '~'; ++code) {
      const ImFontGlyph glyph = *font->FindGlyph(code);
      glyphs_[{glyph.U0, glyph.V0}] = glyph;
    }
  }

  // A letter's top left vertex gives it away. The font has one width, so a gap of that width is a space.
  void Read(const ImDrawVert& vertex) {
    const auto found = glyphs_.find({vertex.uv.x, vertex.uv.y});
    if (found == glyphs_.end()) return;
    const ImFontGlyph& glyph = found->second;
    const ImVec2 pen{vertex.pos.x - glyph.X0, vertex.pos.y - glyph.Y0};
    const auto follows = [&](float gap) {
      return !runs_.empty() && runs_.back().start.y == pen.y && std::abs(runs_.back().end + gap - pen.x) < 0.5F;
    };
    if (follows(glyph.AdvanceX)) {
      runs_.back().text += ' ';
    } else if (!follows(0)) {
      runs_.push_back({"", pen});
    }
    runs_.back().text += static_cast<char>(glyph.Codepoint);
    runs_.back().end = pen.x + glyph.AdvanceX;
  }

  std::function<void()> draw_;
  std::map<std::pair<float, float>, ImFontGlyph> glyphs_;
  std::vector<Run> runs_;
};

}  // namespace animgraph::test
