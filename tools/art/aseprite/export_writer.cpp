#include "art/aseprite/export_writer.hpp"

#include <utility>

#include "animgraph/limits.hpp"
#include "common/json_items.hpp"
#include "common/text.hpp"

namespace animgraph::art::aseprite {
namespace {

class ExportWriter {
 public:
  ExportWriter(const ExportContents& contents, std::size_t& bytes_left)
      : contents_(contents), sprite_(contents.sprite), bytes_left_(bytes_left) {}

  std::string Write() && {
    Put("{\n  \"frames\": [");
    for (std::size_t frame = 0; frame < sprite_.frames.size(); ++frame) PutFrame(frame);
    Put("\n  ],\n  \"meta\": {\n    \"app\": \"animgraph\",\n    \"animgraph\": { \"source\": ",
        Quoted(contents_.origin.source), ", \"parts\": [");
    for (const std::string& part : contents_.origin.parts) Put(Comma(", "), Quoted(part));
    Put("] },\n    \"image\": ", Quoted(contents_.image),
        ",\n    \"format\": \"RGBA8888\",\n    \"size\": ", Object(contents_.sheet.picture.size),
        ",\n    \"scale\": \"1\",\n    \"frameTags\": [");
    for (const Tag& tag : sprite_.tags) PutTag(tag);
    Put(EndOfList(), ",\n    \"layers\": [");
    PutLayers();
    Put(EndOfList(), ",\n    \"slices\": [");
    for (const Slice& slice : sprite_.slices) PutSlice(slice);
    Put(EndOfList(), "\n  }\n}\n");
    return std::move(text_);
  }

 private:
  static std::string Quoted(std::string_view text) { return tools::JsonString(text); }
  static std::string Object(Point at) { return tools::Concat(R"({ "x": )", at.x, R"(, "y": )", at.y, " }"); }
  static std::string Object(Size size) { return tools::Concat(R"({ "w": )", size.w, R"(, "h": )", size.h, " }"); }
  static std::string Object(Rect rect) {
    return tools::Concat(R"({ "x": )", rect.x, R"(, "y": )", rect.y, R"(, "w": )", rect.w, R"(, "h": )", rect.h, " }");
  }

  // Nothing before the first of a list.
  std::string_view Comma(std::string_view comma = ",") const { return text_.ends_with('[') ? "" : comma; }
  std::string_view EndOfList() const { return text_.ends_with('[') ? "]" : "\n    ]"; }

  void NeedRoomFor(std::size_t bytes) const {
    if (bytes <= bytes_left_) return;
    throw Fault{DiagnosticCode::kLimit,
                tools::Concat("the frames, slices and user data make too many bytes of JSON; the most is ",
                              Limits{}.file_bytes)};
  }

  void Put(const auto&... parts) {
    const std::string more = tools::Concat(parts...);
    NeedRoomFor(more.size());
    bytes_left_ -= more.size();
    text_ += more;
  }

  // A bare number is a name that no tag's or layer's can be mistaken for.
  void PutFrame(std::size_t number) {
    const auto& [area, offset] = contents_.sheet.frames[number];
    const bool trimmed = Size{area.w, area.h} != sprite_.size;
    Put(Comma(), "\n    { \"filename\": \"", number, R"(", "frame": )", Object(area),
        R"(, "rotated": false, "trimmed": )", trimmed ? "true" : "false", R"(, "spriteSourceSize": )",
        Object(Rect{offset.x, offset.y, area.w, area.h}), R"(, "sourceSize": )", Object(sprite_.size),
        R"(, "duration": )", sprite_.frames[number].milliseconds, " }");
  }

  void PutTag(const Tag& tag) {
    constexpr std::array kDirections{"forward", "reverse", "pingpong", "pingpong_reverse"};
    Put(Comma(), "\n      { \"name\": ", Quoted(tag.name), R"(, "from": )", tag.from, R"(, "to": )", tag.to,
        R"(, "direction": )", Quoted(kDirections.at(tag.direction)));
    if (tag.repeat != 0) Put(R"(, "repeat": ")", tag.repeat, '"');
    if (!tag.data.text.empty()) Put(R"(, "data": )", Quoted(tag.data.text));
    std::string_view before = R"(, "properties": { )";
    for (const auto& [name, value] : tag.data.properties) Put(std::exchange(before, ", "), Quoted(name), ": ", value);
    Put(tag.data.properties.empty() ? " }" : " } }");
  }

  // Only those with text on a cel.
  void PutLayers() {
    std::map<std::size_t, std::vector<std::pair<std::size_t, std::string_view>>> texts;
    std::size_t bytes = 0;
    for (std::size_t frame = 0; frame < sprite_.frames.size(); ++frame) {
      for (const Cel& cel : sprite_.frames[frame].cels) {
        const std::string_view text = sprite_.contents[cel.content].text;
        if (!contents_.event_layers[cel.layer] || text.empty()) continue;
        NeedRoomFor(bytes += text.size());  // early, since links repeat a text for next to nothing
        texts[cel.layer].emplace_back(frame, text);
      }
    }
    for (const auto& [number, cels] : texts) {
      const Layer& layer = sprite_.layers[number];
      Put(Comma(), "\n      { \"name\": ", Quoted(layer.name), R"(, "opacity": )", layer.opacity, R"(, "cels": [)");
      for (const auto& [frame, text] : cels)
        Put(Comma(), "\n        { \"frame\": ", frame, R"(, "data": )", Quoted(text), " }");
      Put("] }");
    }
  }

  void PutSlice(const Slice& slice) {
    Put(Comma(), "\n      { \"name\": ", Quoted(slice.name), R"(, "keys": [)");
    for (const SliceKey& key : slice.keys) {
      Put(Comma(), "\n        { \"frame\": ", key.frame, R"(, "bounds": )", Object(key.bounds));
      if (key.centre) Put(R"(, "center": )", Object(*key.centre));
      if (key.pivot) Put(R"(, "pivot": )", Object(*key.pivot));
      Put(" }");
    }
    Put("] }");
  }

  const ExportContents& contents_;
  const Sprite& sprite_;
  std::size_t& bytes_left_;
  std::string text_;
};

}  // namespace

std::string WriteExport(const ExportContents& contents, std::size_t& bytes_left) {
  return ExportWriter{contents, bytes_left}.Write();
}

}  // namespace animgraph::art::aseprite
