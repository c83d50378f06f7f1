// A value that Boost.JSON has parsed, with the place where it is written, which Boost does not keep.
#pragma once

#include <boost/json/value.hpp>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "art/translation.hpp"

namespace animgraph::art {

// With comments and trailing commas allowed. Nothing if it is not JSON.
std::optional<boost::json::value> ParseJson(std::string_view text);

// A value of the wrong type gives an error in the translation, and then reads as an absent one. So does null, silently.
class PlacedJson {
 public:
  // `root` was parsed from `source`. All three must outlive it and its parts.
  PlacedJson(const boost::json::value& root, const SourceText& source, Translation& translation);

  explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
  bool is_bool() const { return value_ != nullptr && value_->is_bool(); }
  bool is_number() const { return value_ != nullptr && value_->is_number(); }
  bool is_text() const { return value_ != nullptr && value_->is_string(); }
  bool is_object() const { return value_ != nullptr && value_->is_object(); }
  bool is_scalar() const { return is_bool() || is_number() || is_text(); }

  const std::string& key() const { return key_; }
  SourcePlace place() const { return source_->PlaceAt(offset_); }  // an absent value's is its object's

  // These three go through the text of the whole object or list. Of repeated keys the last counts.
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
  bool Expect(bool is_right, std::string_view wanted) const;
  std::size_t SkipBlanks(std::size_t offset) const;
  std::vector<PlacedJson> Children() const;

  const SourceText* source_;
  Translation* translation_;
  const boost::json::value* value_;
  std::size_t offset_ = 0;
  std::string key_;  // of an element, its list's
};

}  // namespace animgraph::art
