#include "art/aseprite/user_data.hpp"

#include <bit>
#include <charconv>
#include <cmath>

#include "common/json_items.hpp"
#include "common/text.hpp"

namespace animgraph::art::aseprite {
namespace {

constexpr std::uint32_t kHasText = 1;
constexpr std::uint32_t kHasColour = 2;
constexpr std::uint32_t kHasProperties = 4;

enum class PropertyType : std::uint16_t {
  kMixed,  // of a vector whose elements each have their own
  kBool,
  kInt8,
  kUint8,
  kInt16,
  kUint16,
  kInt32,
  kUint32,
  kInt64,
  kUint64,
  kFixed,
  kFloat,
  kDouble,
  kString,
  kPoint,
  kSize,
  kRect,
  kVector,
  kMap,
  kUuid,
};

// With the fewest digits that give the same number. Empty if JSON cannot say it.
std::string RealAsJson(auto number) {
  std::array<char, 32> text{};
  if (!std::isfinite(number)) return {};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

// As JSON. Empty for what a clip's data cannot hold, which is only stepped over.
std::string ReadProperty(Bytes& chunk, PropertyType type, std::size_t depth) {
  constexpr std::size_t kDeepest = 128;  // as in Aseprite
  if (depth > kDeepest) chunk.OverLimit("has too many properties inside each other", kDeepest);
  switch (type) {
    case PropertyType::kBool: return chunk.Byte() != 0 ? "true" : "false";
    case PropertyType::kInt8: return std::to_string(static_cast<std::int8_t>(chunk.Byte()));
    case PropertyType::kUint8: return std::to_string(chunk.Byte());
    case PropertyType::kInt16: return std::to_string(chunk.Short());
    case PropertyType::kUint16: return std::to_string(chunk.Word());
    case PropertyType::kInt32: return std::to_string(chunk.Long());
    case PropertyType::kUint32: return std::to_string(chunk.Dword());
    case PropertyType::kInt64: return std::to_string(static_cast<std::int64_t>(chunk.Qword()));
    case PropertyType::kUint64: return std::to_string(chunk.Qword());
    case PropertyType::kFixed: return RealAsJson(chunk.Long() / 65536.0);
    case PropertyType::kFloat: return RealAsJson(std::bit_cast<float>(chunk.Dword()));
    case PropertyType::kDouble: return RealAsJson(std::bit_cast<double>(chunk.Qword()));
    case PropertyType::kString: return tools::JsonString(chunk.Text());
    case PropertyType::kPoint:
    case PropertyType::kSize: chunk.Take(8); return {};
    case PropertyType::kRect:
    case PropertyType::kUuid: chunk.Take(16); return {};
    case PropertyType::kVector: {
      std::uint32_t left = chunk.Dword();
      for (const PropertyType shared{chunk.Word()}; left > 0; --left)
        ReadProperty(chunk, shared == PropertyType::kMixed ? PropertyType{chunk.Word()} : shared, depth + 1);
      return {};
    }
    case PropertyType::kMap:
      for (std::uint32_t left = chunk.Dword(); left > 0; --left) {
        chunk.Text();
        ReadProperty(chunk, PropertyType{chunk.Word()}, depth + 1);
      }
      return {};
    case PropertyType::kMixed: break;
  }
  chunk.Damaged(tools::Concat("has a property of the unknown type ", static_cast<int>(type)));
}

}  // namespace

std::string_view ReadUserText(Bytes chunk) { return (chunk.Dword() & kHasText) != 0 ? chunk.Text() : ""; }

UserData ReadUserData(Bytes chunk) {
  UserData data;
  const std::uint32_t flags = chunk.Dword();
  if ((flags & kHasText) != 0) data.text = chunk.Text();
  if ((flags & kHasColour) != 0) chunk.Take(4);
  if ((flags & kHasProperties) == 0) return data;
  chunk.Take(4);  // their size
  for (std::uint32_t maps = chunk.Dword(); maps > 0; --maps) {
    const bool of_extension = chunk.Dword() != 0;
    for (std::uint32_t left = chunk.Dword(); left > 0; --left) {
      const std::string_view name = chunk.Text();
      std::string value = ReadProperty(chunk, PropertyType{chunk.Word()}, 0);
      if (!of_extension && !value.empty()) data.properties[name] = std::move(value);
    }
  }
  return data;
}

}  // namespace animgraph::art::aseprite
