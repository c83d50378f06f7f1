#include "fuzz/sprite_targets.hpp"

#include <cstdio>
#include <cstdlib>

#include "animgraph/json.hpp"
#include "animgraph/messages.hpp"
#include "art/aseprite/exporter.hpp"

namespace animgraph::test::fuzz {
namespace {

void PromiseOfSprite(bool kept, const std::string& what) {
  if (kept) return;
  std::fprintf(stderr, "broken promise: %s\n", what.c_str());
  std::abort();
}

// If the base loads, so do its parts, and they fit it. Only a size or a value may keep it from loading.
void LoadSpriteExports(const std::vector<art::aseprite::Export>& exports) {
  // Hundreds of repeats would only be slow.
  constexpr std::string_view kRepeat = R"("repeat": ")";
  const std::string& base = exports.front().json;
  for (std::size_t at = 0; (at = base.find(kRepeat, at)) != std::string::npos;) {
    at += kRepeat.size();
    if (base.find('"', at) > at + 2) return;
  }
  AnimationManager manager{Limits{.frame_attachments = 20'000}};
  for (const art::aseprite::Export& made : exports) {
    const Report report = LoadText(manager, made.json, made.name + ".json");
    const bool is_base = &made == &exports.front();
    for (const Diagnostic& diagnostic : report.diagnostics) {
      const DiagnosticCode code = diagnostic.code;
      const bool of_the_art = code == DiagnosticCode::kNestedTag || code == DiagnosticCode::kRenamedClip ||
                              code == DiagnosticCode::kTooManyDiagnostics ||
                              (is_base && (code == DiagnosticCode::kLimit || code == DiagnosticCode::kBadValue));
      PromiseOfSprite(of_the_art, "an export is sound, but: " + diagnostic.ToString());
    }
    if (!report.ok()) return;
    PromiseOfSprite(is_base || manager.BindPart(made.name, exports.front().name), "a part fits its base");
  }
}

bool PackSpriteBytes(std::string_view bytes, const std::vector<std::string>& parts) {
  constexpr art::aseprite::Budget kSmall{.pixels = 1 << 14, .work = 1 << 19};
  art::aseprite::Warnings messages;
  bool packed = true;
  try {
    LoadSpriteExports(art::aseprite::ExportSprite(bytes, "sprite", {"sprite.ase", parts}, kSmall, messages));
  } catch (const art::aseprite::Fault& fault) {
    messages.emplace_back(fault.what());
    packed = false;
  }
  for (const std::string& message : messages)
    PromiseOfSprite(Printable(message) == message, "a message is safe for a terminal");
  return packed;
}

}  // namespace

bool Sprites(std::string_view bytes) {
  if (!PackSpriteBytes(bytes, {})) return false;
  PackSpriteBytes(bytes, {"*a*"});
  return true;
}

}  // namespace animgraph::test::fuzz
