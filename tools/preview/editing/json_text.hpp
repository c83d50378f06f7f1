// A JSON text that is changed in place. Each change rewrites only what it must, in the style of its neighbours, so
// comments, the order of keys and line ends stay.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "common/json_value.hpp"

namespace animgraph::editing {

using tools::ChildPointer, tools::IsWithin, tools::JsonValue, tools::LastIndex, tools::LastKey, tools::ParentPointer,
    tools::ScanJson;

// Places are JSON pointers, and `json` is the text of a value, whose lines end in a line feed. A change takes O(text),
// and ends the life of all JsonValues; that is why pointers are taken by value.
class JsonText {
 public:
  static constexpr std::size_t kAtEnd = std::string::npos;

  explicit JsonText(std::string text = {});

  const std::string& text() const { return text_; }
  const JsonValue& root() const { return root_; }  // absent if the text is not JSON; it then refuses changes
  const JsonValue& At(std::string_view pointer) const { return root_.At(pointer); }
  std::string Spelling(const JsonValue& value) const;  // fit to pass as `json`
  std::string OneIndent() const;

  // A key that is missing is added, and so are the objects around it. It goes where it changes the fewest lines, or
  // last.
  void Set(std::string pointer, const std::string& json, bool last = false);

  // Removes the key instead if that is its default.
  void SetUnless(std::string_view usual, std::string pointer, const std::string& json);

  // It adds the list if that is missing, and makes a list of a lone string. Gives the new element's pointer.
  std::string Insert(std::string list, const std::string& json, std::size_t index = kAtEnd);

  // Comments around it stay. It may be absent.
  void Remove(std::string pointer);

  // Puts an element before the one that has `index` now, with the comments above and beside it. The list must not lie
  // in the element. Gives its new pointer.
  std::string Move(std::string element, std::string list, std::size_t index = kAtEnd);

  void RenameKey(std::string pointer, std::string_view key);

 private:
  // An element or a member, without the indent of its first line.
  struct Piece {
    std::string text;       // with the comments above it
    std::string comment{};  // beside it
  };

  std::string Add(std::string list, std::size_t index, const Piece& piece);
  void Put(const JsonValue& parent, std::size_t index, const Piece& piece);
  void PutFirst(const JsonValue& parent, const Piece& piece);
  bool NeedsOwnLine(const JsonValue& parent, const JsonValue& neighbour, const Piece& piece) const;
  std::size_t PlaceForKey(const JsonValue& object) const;
  Piece Cut(const std::string& pointer, bool with_comments);
  void EraseWithBlanks(std::size_t from, std::size_t to, std::size_t gap_start, bool has_comma);
  void Rescan();

  std::size_t CommaAfter(const JsonValue& item) const;
  std::size_t GapBefore(const JsonValue& parent, const JsonValue& item) const;
  std::size_t CommentsAbove(const JsonValue& parent, const JsonValue& item) const;
  std::string Laid(std::string_view json, std::string_view indent) const;

  std::string text_;
  JsonValue root_;
};

// Values as `json`.
std::string JsonNumber(double number);
std::string JsonFlag(bool flag);
std::string JsonNames(std::span<const std::string> names);  // a lone one without brackets

}  // namespace animgraph::editing
