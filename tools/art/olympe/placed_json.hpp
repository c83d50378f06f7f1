// A value of another tool's JSON, which tells a translation of its faults and their places.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "art/translation.hpp"
#include "common/json_value.hpp"

namespace animgraph::art {

// A value of the wrong type gives an error in the translation, and then reads as an absent one. So does null, silently.
class PlacedJson {
 public:
  // `root` was scanned from `source`. All three must outlive it and its parts.
  PlacedJson(const tools::JsonValue& root, const SourceText& source, Translation& translation)
      : source_(&source), translation_(&translation), value_(&root), offset_(root.value_start) {}

  explicit operator bool() const { return value_ != nullptr && *value_; }
  bool is_bool() const { return Is(Kind::kBool); }
  bool is_number() const { return Is(Kind::kNumber); }
  bool is_text() const { return Is(Kind::kString); }
  bool is_object() const { return Is(Kind::kObject); }
  bool is_scalar() const { return is_bool() || is_number() || is_text(); }

  const std::string& key() const { return key_; }
  SourcePlace place() const { return source_->PlaceAt(offset_); }  // an absent value's is its object's

  // Of repeated keys the last counts.
  PlacedJson operator[](std::string_view key) const;
  std::vector<PlacedJson> Members() const;
  std::vector<PlacedJson> Elements() const;

  bool Flag(bool otherwise) const;
  double Number(double otherwise) const;
  int Whole(int otherwise, int least, int most = kMaxCoordinate) const;
  std::string Text(std::string_view otherwise) const;
  std::string RequiredText() const;

  // A scalar as JSON. A number keeps its digits.
  std::string Json() const;

  // Names in a warning each member that is neither `known` nor a note.
  void WarnOfOtherKeys(std::initializer_list<std::string_view> known) const;

 private:
  using Kind = tools::JsonValue::Kind;

  bool Is(Kind kind) const { return value_ != nullptr && value_->kind == kind; }
  PlacedJson Child(const tools::JsonValue& item) const;
  bool Expect(bool is_right, std::string_view wanted) const;

  const SourceText* source_;
  Translation* translation_;
  const tools::JsonValue* value_;
  std::size_t offset_;
  std::string key_;  // of an element, its list's
};

}  // namespace animgraph::art
