// A parsed file: Boost.JSON's values, walked side by side with their positions.
#pragma once

#include <cstddef>
#include <forward_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/json/boost.hpp"
#include "animgraph/detail/json/syntax_faults.hpp"
#include "animgraph/limits.hpp"

namespace animgraph::detail {

// A value and its place. A default node stands for an absent key.
struct Node {
  const boost::json::value* value = nullptr;
  Index token = 0;
  SourceLocation at{};

  explicit operator bool() const { return value != nullptr; }
};

inline std::string_view ViewOf(boost::json::string_view text) { return {text.data(), text.size()}; }

inline std::size_t MaxFileBytes(const Limits& limits) { return (std::min)(limits.file_bytes, std::size_t{1} << 30); }

class Document {
 public:
  // On a fault it is reported, and there is no root.
  Document(std::string_view bytes, std::string name, const Limits& limits, Reporter& reporter)
      : reporter_(reporter), limits_(limits) {
    const bool fits = bytes.size() <= MaxFileBytes(limits);
    DecodedText decoded = fits ? Decode(bytes) : DecodedText{};
    const auto source = std::make_shared<JsonSource>(std::move(name), std::move(decoded.text));
    source_ = source.get();
    start_ = reporter.AddSource(source);
    if (!fits) {
      reporter.OverLimit(start_, "bytes in a file", MaxFileBytes(limits), "Limits::file_bytes");
    } else if (!decoded.fault.empty()) {
      reporter.Error(DiagnosticCode::kEncoding, At(decoded.fault_offset), std::string{decoded.fault});
    } else if (const boost::json::value* root = ParseAll()) {
      source->Scan(json_);
      root_ = NodeAt(0, *root);
    }
  }

  const Node& root() const { return root_; }
  Reporter& reporter() const { return reporter_; }
  const Limits& limits() const { return limits_; }
  const std::string& name() const { return source_->name(); }
  std::string_view text() const { return json_; }  // without comments; empty if it could not be decoded
  std::string StringAt(const Node& text) const { return source_->StringAt(text.at.offset); }

  // A number as it is written.
  std::string_view TextOf(const Node& number) const {
    const std::string_view rest = std::string_view{json_}.substr(number.at.offset);
    return rest.substr(0, rest.find_first_not_of("0123456789+-.eE"));
  }

  // Calls `f(element)`; `array` must be one.
  template <class F>
  void ForEachElement(const Node& array, F f) const {
    Index token = array.token + 1;
    for (const boost::json::value& element : array.value->get_array()) {
      f(NodeAt(token, element));
      token = Next(token);
    }
  }

  // Calls `f(key, key's place, value)`, for each of repeated keys too; `object` must be one.
  template <class F>
  void ForEachMember(const Node& object, F f) {
    const boost::json::object& members = object.value->get_object();
    const Index end = Next(object.token);
    std::size_t written = 0;
    for (Index key = object.token + 1; key < end; key = Next(key + 1)) ++written;
    if (written > kMaxKeys) return reporter_.OverLimit(object.at, "keys in an object", kMaxKeys, "kMaxKeys");
    const auto* member = members.begin();
    for (Index key = object.token + 1; key < end; key = Next(key + 1)) {
      // Boost keeps only the last of repeated keys, so such an object's members are parsed one by one.
      const bool whole = written == members.size();
      const std::string_view name = whole ? ViewOf(member->key()) : ViewOf(ParseToken(key).get_string());
      f(name, At(source_->tokens()[key].offset), NodeAt(key + 1, whole ? (member++)->value() : ParseToken(key + 1)));
    }
  }

 private:
  Index Next(Index token) const { return source_->tokens()[token].next; }
  SourceLocation At(std::size_t offset) const { return {start_.source, static_cast<std::uint32_t>(offset)}; }
  Node NodeAt(Index token, const boost::json::value& value) const {
    return {&value, token, At(source_->tokens()[token].offset)};
  }

  boost::json::parse_options Options() const {
    boost::json::parse_options options;
    options.max_depth = limits_.json_depth;
    options.allow_trailing_commas = true;
    return options;
  }

  const boost::json::value* ParseAll() {
    json_ = source_->text();
    BlankComments(json_);
    // Aseprite escapes only quotes and backslashes. In our own files a raw line break is a forgotten quote.
    if (json_.find("\"spriteSourceSize\"") != std::string::npos) BlankControlsInStrings(json_);
    if (const std::size_t excess = OffsetOfValue(json_, limits_.json_values); excess != std::string_view::npos) {
      reporter_.OverLimit(At(excess), "values in a file", limits_.json_values, "Limits::json_values");
      return nullptr;
    }
    boost::json::parser parser{{}, Options()};
    parser.reset(&memory_);
    boost::system::error_code error;
    const std::size_t stop = parser.write(json_.data(), json_.size(), error);
    if (!error) return &values_.emplace_front(parser.release());
    if (error == boost::json::error::too_deep) {
      reporter_.OverLimit(At(stop), "arrays and objects inside each other", limits_.json_depth, "Limits::json_depth");
    } else {
      SyntaxFault fault = SyntaxExplainer{json_, stop}.Explain();
      reporter_.Error(fault.code, At(fault.offset), std::move(fault.message));
    }
    return nullptr;
  }

  // It cannot fail: the whole text has been accepted.
  const boost::json::value& ParseToken(Index token) {
    const std::string_view rest = std::string_view{json_}.substr(source_->tokens()[token].offset);
    boost::json::parser parser{{}, Options()};
    parser.reset(&memory_);
    boost::system::error_code error;
    parser.write_some(rest.data(), rest.size(), error);
    return values_.emplace_front(parser.release());
  }

  Reporter& reporter_;
  const Limits& limits_;
  const JsonSource* source_ = nullptr;  // the reporter owns it
  SourceLocation start_;
  std::string json_;  // the text without comments
  boost::json::monotonic_resource memory_;
  std::forward_list<boost::json::value> values_;
  Node root_;
};

}  // namespace animgraph::detail
