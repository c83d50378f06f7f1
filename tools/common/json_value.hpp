// A JSON text as a tree that knows where each part is written, which Boost.JSON does not keep.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace animgraph::tools {

// What is not there is an absent value, so look-ups can be chained.
struct JsonValue {
  enum class Kind : std::uint8_t { kAbsent, kNull, kBool, kNumber, kString, kList, kObject };

  Kind kind = Kind::kAbsent;
  std::string key{};      // in its object
  std::string pointer{};  // as in a Diagnostic
  std::string text{};     // a string's value, or how a number or a bool is spelt
  std::vector<JsonValue> items{};

  // Offsets in bytes.
  std::size_t start = 0;  // of its key, if it has one
  std::size_t value_start = 0;
  std::size_t end = 0;

  // As for the loader, `null` counts as absent.
  explicit operator bool() const { return kind > Kind::kNull; }
  bool is_string() const { return kind == Kind::kString; }
  bool is_list() const { return kind == Kind::kList; }
  bool is_object() const { return kind == Kind::kObject; }

  const JsonValue& operator[](std::string_view name) const;
  const JsonValue& At(std::string_view path) const;  // a pointer from here

  double Number(double otherwise = 0) const;
  int Whole() const;
  bool Flag(bool otherwise = false) const { return kind == Kind::kBool ? text == "true" : otherwise; }

  // A list's elements, or a lone string as a list of one; else nothing.
  std::vector<const JsonValue*> Elements() const;
  std::vector<std::string> Texts() const;
};

// Pointers repeat the keys above them, so they may take far more memory than the text.
enum class Pointers : std::uint8_t { kFill, kLeaveEmpty };

// It takes comments and trailing commas. Absent if the text is not JSON.
JsonValue ScanJson(std::string_view text, Pointers pointers = Pointers::kFill);

// The offset of the next character that is neither blank nor in a comment.
std::size_t SkipBlanksAndComments(std::string_view text, std::size_t at);

// The offset after the comment that starts here, but before the line's end; `at` itself if none does.
std::size_t SkipComment(std::string_view text, std::size_t at);

std::string ChildPointer(std::string_view parent, std::string_view key);
std::string ChildPointer(std::string_view parent, std::size_t index);
std::string ParentPointer(std::string_view pointer);
std::string LastKey(std::string_view pointer);
std::size_t LastIndex(std::string_view pointer);  // 0 for a key, as in a file that has no list where it should

// Whether `pointer` is `outer`, or lies in it.
bool IsWithin(std::string_view pointer, std::string_view outer);

}  // namespace animgraph::tools
