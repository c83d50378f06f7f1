#include "art/atlases/tiled_xml.hpp"

#include <cstdint>
#include <initializer_list>
#include <set>
#include <utility>

#include "art/picture.hpp"
#include "common/data_files.hpp"
#include "common/json_items.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

constexpr std::size_t kMaxTilesetFiles = 1024;

class TilesetWriter {
 public:
  // `file` is the tileset's own, as seen from the folder of the file that is being converted.
  TilesetWriter(const XmlFile& xml, std::filesystem::path file, Translation& translation)
      : xml_(xml), file_(std::move(file)), translation_(translation) {}

  void Write(pugi::xml_node tileset) const {
    const auto is_animated = [](pugi::xml_node tile) { return !tile.child("animation").empty(); };
    if (!tileset.find_child(is_animated)) return;
    Line(tileset, "{");
    Texts(tileset, {"name", "objectalignment", "tilerendersize"});
    Numbers(tileset, {"tilewidth", "tileheight", "margin", "spacing", "columns", "tilecount"});
    if (const pugi::xml_node offset = tileset.child("tileoffset")) {
      Line(offset, R"("tileoffset": {)" + JsonMember("x", NumberOf(offset, "x").value_or("0")) +
                       JsonMember("y", NumberOf(offset, "y").value_or("0")) + "},");
    }
    WriteImage(tileset.child("image"));
    Line(tileset, R"("tiles": [)");
    for (const pugi::xml_node tile : tileset.children("tile")) {
      if (is_animated(tile) || tile.child("image")) WriteTile(tile);
    }
    Line(tileset, "]},");
  }

 private:
  void Line(pugi::xml_node element, std::string_view json) const { translation_.AddLine(xml_.PlaceOf(element), json); }

  void Member(pugi::xml_node element, const char* attribute, std::string_view key, std::string_view value) const {
    translation_.AddLine(xml_.PlaceOf(element, attribute), JsonMember(key, value));
  }

  std::optional<std::string> NumberOf(pugi::xml_node element, const char* attribute) const {
    const std::optional<double> number = xml_.Number(element, attribute, INT32_MAX);
    return number ? std::optional{tools::Rounded(*number, 15)} : std::nullopt;
  }

  void Numbers(pugi::xml_node element, std::initializer_list<const char*> attributes) const {
    for (const char* attribute : attributes) {
      if (const auto number = NumberOf(element, attribute)) Member(element, attribute, attribute, *number);
    }
  }

  void Texts(pugi::xml_node element, std::initializer_list<const char*> attributes) const {
    for (const char* attribute : attributes) {
      if (const pugi::xml_attribute text = element.attribute(attribute))
        Member(element, attribute, attribute, tools::JsonString(text.value()));
    }
  }

  void WriteImage(pugi::xml_node image) const {
    if (!image) return;
    const std::string source = image.attribute("source").value();
    if (source.empty()) {
      return translation_.Error(DiagnosticCode::kUnusableExport, xml_.PlaceOf(image),
                                "this image has no 'source'; a sheet must be a file of its own");
    }
    const std::string path = tools::ToUtf8(PathNamedIn(file_, source));
    Member(image, "source", "image", translation_.SheetPath(path, xml_.PlaceOf(image, "source")));
    std::optional<std::string> width = NumberOf(image, "width");
    std::optional<std::string> height = NumberOf(image, "height");
    // Old files leave the size to the picture.
    if (const auto size =
            width && height ? std::nullopt : SizeOfPicture(PathNamedIn(tools::FromUtf8(translation_.path()), path))) {
      width = std::to_string(size->w);
      height = std::to_string(size->h);
    }
    if (width) Member(image, "width", "imagewidth", *width);
    if (height) Member(image, "height", "imageheight", *height);
    if (const pugi::xml_node owner = image.parent();
        !width && owner.name() == std::string_view{"tileset"} && !owner.attribute("columns")) {
      translation_.Error(DiagnosticCode::kUnusableExport, xml_.PlaceOf(image),
                         tools::Concat("the image has no 'width', and ", QuoteName(source), " cannot be read for it"));
    }
    if (const std::string colour = image.attribute("trans").value(); !colour.empty())
      Member(image, "trans", "transparentcolor", tools::JsonString(colour.starts_with('#') ? colour : '#' + colour));
  }

  // Those that are text in JSON too; the library reads no others.
  void WriteProperties(pugi::xml_node properties) const {
    Line(properties, R"("properties": [)");
    for (const pugi::xml_node property : properties.children("property")) {
      const std::string_view type = property.attribute("type").as_string("string");
      if (type != "string" && type != "file" && type != "color") continue;
      const char* value = property.attribute("value").as_string(property.child_value());
      Line(property, '{' + JsonMember("name", tools::JsonString(property.attribute("name").value())) +
                         JsonMember("value", tools::JsonString(value)) + "},");
    }
    Line(properties, "],");
  }

  void WriteTile(pugi::xml_node tile) const {
    Line(tile, "{");
    Numbers(tile, {"id", "x", "y", "width", "height"});
    Texts(tile, {"class", "type"});
    WriteImage(tile.child("image"));
    if (const pugi::xml_node animation = tile.child("animation")) {
      if (const pugi::xml_node properties = tile.child("properties")) WriteProperties(properties);
      Line(animation, R"("animation": [)");
      for (const pugi::xml_node frame : animation.children("frame")) {
        if (!translation_.HasRoomForFrames(1, xml_.PlaceOf(frame))) return;
        Line(frame, "{");
        Numbers(frame, {"tileid", "duration"});
        Line(frame, "},");
      }
      Line(animation, "],");
    }
    Line(tile, "},");
  }

  const XmlFile& xml_;
  std::filesystem::path file_;
  Translation& translation_;
};

// One that is missing or not XML is named in a warning.
void WriteExternalTileset(const std::filesystem::path& relative, const SourcePlace& place, Translation& translation) {
  const std::string name = tools::ToUtf8(PathNamedIn(tools::FromUtf8(translation.path()), tools::ToUtf8(relative)));
  const auto leave_out = [&](std::string_view reason) {
    translation.Warn(place, tools::Concat("the tileset ", QuoteName(name), reason));
  };
  const std::optional<std::string> bytes = ReadTextBytes(tools::FromUtf8(name));
  if (!bytes) return leave_out(" cannot be read, so it is left out");
  const SourceText* source = translation.Adopt({*bytes, name}, bytes->size(), name);
  if (source == nullptr) return;
  if (!tools::Trimmed(source->text()).starts_with('<'))
    return leave_out(" is not XML, so it is left out; a tileset in JSON loads by itself");
  const XmlFile xml{*source, translation};
  if (xml.root().name() == std::string_view{"tileset"}) {
    TilesetWriter{xml, relative, translation}.Write(xml.root());
  } else if (xml.root()) {
    leave_out(" is not one of Tiled's, so it is left out");
  }
}

}  // namespace

void TranslateTiled(const XmlFile& xml, Translation& translation) {
  const pugi::xml_node root = xml.root();
  const TilesetWriter embedded{xml, {}, translation};
  translation.AddLine(xml.PlaceOf(root), R"({"type": "map", "tilesets": [)");
  if (root.name() == std::string_view{"tileset"}) embedded.Write(root);
  std::set<std::filesystem::path> followed;
  for (const pugi::xml_node tileset : root.children("tileset")) {
    const std::filesystem::path source = PathNamedIn({}, tileset.attribute("source").value());
    const SourcePlace place = xml.PlaceOf(tileset, "source");
    if (translation.failed()) return;
    if (source.empty()) {
      embedded.Write(tileset);
    } else if (followed.size() == kMaxTilesetFiles) {
      translation.Error(DiagnosticCode::kLimit, place,
                        tools::Concat("too many files of tilesets: the limit is ", kMaxTilesetFiles));
    } else if (followed.insert(source).second) {
      WriteExternalTileset(source, place, translation);
    }
  }
  if (!translation.has_frames() && !translation.failed())
    translation.Error(DiagnosticCode::kNoAnimations, xml.PlaceOf(root), "the file has no animated tile");
  translation.AddLine(xml.PlaceOf(root), "]}");
}

}  // namespace animgraph::art
