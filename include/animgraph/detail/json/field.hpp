// Reads one JSON value as the type that a format wants, and says what is wrong with it otherwise.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "animgraph/detail/core/number.hpp"
#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/core/ticks.hpp"
#include "animgraph/detail/json/document.hpp"
#include "animgraph/geometry.hpp"
#include "animgraph/located.hpp"

namespace animgraph::detail {

// A value that is absent or faulty reads as empty, so that reading goes on and finds the other faults.
class Field {
 public:
  Field(Document& document, const Node& node, std::string_view key, bool element = false)
      : document_(&document), node_(node), key_(key), element_(element) {}

  explicit operator bool() const { return static_cast<bool>(node_); }
  const Node& node() const { return node_; }
  SourceLocation at() const { return node_.at; }
  Document& document() const { return *document_; }

  bool is_object() const { return node_ && node_.value->is_object(); }
  bool is_array() const { return node_ && node_.value->is_array(); }
  bool is_text() const { return node_ && node_.value->is_string(); }
  bool is_bool() const { return node_ && node_.value->is_bool(); }
  bool is_number() const { return node_ && node_.value->is_number(); }

  // A null counts as absent.
  bool HasKey(std::string_view key) const {
    const boost::json::value* value =
        is_object() ? node_.value->get_object().if_contains({key.data(), key.size()}) : nullptr;
    return value != nullptr && !value->is_null();
  }

  std::string_view View() const {
    return Expect(is_text(), "a string") ? ViewOf(node_.value->get_string()) : std::string_view{};
  }
  Located<std::string> Text() const { return {View(), at()}; }

  // With the raw line breaks that an export may have, which View gives as spaces.
  std::string Verbatim() const { return Expect(is_text(), "a string") ? document_->StringAt(node_) : std::string{}; }

  bool Boolean(bool otherwise = false) const {
    return Expect(is_bool(), "true or false") ? node_.value->get_bool() : otherwise;
  }

  Located<double> Number() const {
    if (!Expect(is_number(), "a number")) return {0.0, at()};
    // Boost's own double may be a step off, and then differ from the same digits in a condition.
    const double number = node_.value->is_int64() ? static_cast<double>(node_.value->get_int64())
                                                  : ParseNumber(document_->TextOf(node_)).value_or(0);
    if (!IsNan(number) && std::fabs(number) < 1e290) return {number, at()};
    Fail(DiagnosticCode::kBadValue, "must be a finite number");
    return {0.0, at()};
  }

  Located<int> Whole() const {
    const double number = Number().value;
    if (std::fabs(number) > INT32_MAX) {
      Fail(DiagnosticCode::kBadValue, "is too large: " + FormatNumber(number));
    } else if (number != std::floor(number)) {
      Fail(DiagnosticCode::kBadValue, "must be a whole number, but is " + FormatNumber(number));
    } else {
      return {static_cast<int>(number), at()};
    }
    return {0, at()};
  }

  // Pixels, which may have a fraction.
  float Coordinate(double unit = 1) const {
    const double number = Number().value * unit;
    if (std::fabs(number) <= kMaxCoordinate) return static_cast<float>(number);
    Fail(DiagnosticCode::kBadValue, "is too large: " + FormatNumber(number));
    return 0;
  }

  // Calls `f(Field)` for each element.
  template <class F>
  void ForEach(F f) const {
    if (!Expect(is_array(), "a list in [ ]")) return;
    document_->ForEachElement(node_, [&](const Node& element) {
      if (!document_->reporter().full()) f(Field{*document_, element, key_, true});
    });
  }

  // The results of `read(Field)` for each element.
  template <class Read>
  auto List(Read read) const {
    std::vector<std::invoke_result_t<Read, const Field&>> list;
    if (is_array() && node_.value->get_array().size() <= kReserveAtMost) list.reserve(node_.value->get_array().size());
    ForEach([&](const Field& element) { list.push_back(read(element)); });
    return list;
  }

  std::vector<Located<std::string>> TextList() const {
    return List([](const Field& element) { return element.Text(); });
  }

  // False if it is absent, or if it is not what was `wanted`, which is then reported.
  bool Expect(bool is_right, std::string_view wanted) const {
    if (!is_right && node_) Fail(DiagnosticCode::kWrongType, Join({"must be ", wanted, ", but is ", Found(wanted)}));
    return is_right;
  }

  void Fail(DiagnosticCode code, std::string_view complaint) const {
    const std::string subject = key_.empty() ? "the file" : (element_ ? "each entry of " : "") + Quote(key_);
    document_->reporter().Error(code, at(), Join({subject, " ", complaint}));
  }

 private:
  static constexpr std::size_t kReserveAtMost = 4096;  // a longer list must first prove its entries good

  std::string Found(std::string_view wanted) const {
    const boost::json::value& value = *node_.value;
    if (value.is_string()) {
      const std::string_view text = ViewOf(value.get_string());
      const bool quoted = wanted == "a number" ? ParseNumber(Trim(text)).has_value()
                                               : wanted.starts_with("true") && (text == "true" || text == "false");
      return Join({"the string ", Quote(text), quoted ? "; remove the quotes" : ""});
    }
    if (value.is_bool()) return value.get_bool() ? "true" : "false";
    return value.is_number() ? "a number" : value.is_array() ? "a list" : value.is_object() ? "an object" : "null";
  }

  Document* document_;
  Node node_;
  std::string_view key_;
  bool element_;
};

// One of the enumerators from the first up to `last`, by the word that ToString gives. The first after an error.
template <class Enum>
Enum ReadWord(const Field& field, Enum last) {
  std::vector<std::string_view> words;
  const std::string_view text = field.View();
  for (Enum value{}; value <= last; value = static_cast<Enum>(words.size())) {
    if (text == words.emplace_back(ToString(value))) return value;
  }
  if (field.is_text()) field.Fail(DiagnosticCode::kBadValue, Join({"cannot be ", Quote(text), Suggest(text, words)}));
  return Enum{};
}

}  // namespace animgraph::detail
