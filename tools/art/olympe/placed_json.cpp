#include "art/olympe/placed_json.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "common/json_items.hpp"
#include "common/text.hpp"

namespace animgraph::art {

PlacedJson PlacedJson::Child(const tools::JsonValue& item) const {
  PlacedJson child{item, *source_, *translation_};
  child.key_ = is_object() ? item.key : key_;
  return child;
}

PlacedJson PlacedJson::operator[](std::string_view key) const {
  if (Expect(is_object(), "an object in { }")) {
    const auto found = std::find_if(value_->items.rbegin(), value_->items.rend(),
                                    [key](const tools::JsonValue& item) { return item.key == key; });
    if (found != value_->items.rend()) return Child(*found);
  }
  PlacedJson absent = *this;
  absent.value_ = nullptr;
  absent.key_ = key;
  return absent;
}

std::vector<PlacedJson> PlacedJson::Members() const {
  if (!Expect(is_object(), "an object in { }")) return {};
  std::vector<PlacedJson> members;
  std::set<std::string_view> seen;
  // NOLINTNEXTLINE(modernize-loop-convert): clang 14 cannot compile libstdc++'s views
  for (auto item = value_->items.rbegin(); item != value_->items.rend(); ++item) {
    if (seen.insert(item->key).second) members.push_back(Child(*item));
  }
  std::reverse(members.begin(), members.end());
  return members;
}

std::vector<PlacedJson> PlacedJson::Elements() const {
  if (!Expect(Is(Kind::kList), "a list in [ ]")) return {};
  std::vector<PlacedJson> elements;
  elements.reserve(value_->items.size());
  for (const tools::JsonValue& item : value_->items) elements.push_back(Child(item));
  return elements;
}

bool PlacedJson::Expect(bool is_right, std::string_view wanted) const {
  if (!is_right && *this)
    translation_->Error(DiagnosticCode::kWrongType, place(),
                        tools::Concat(QuoteName(key_), " needs ", wanted, " here"));
  return is_right;
}

bool PlacedJson::Flag(bool otherwise) const { return Expect(is_bool(), "true or false") ? value_->Flag() : otherwise; }

double PlacedJson::Number(double otherwise) const {
  const bool is_finite = is_number() && std::isfinite(value_->Number());
  return Expect(is_finite, "a number") ? value_->Number() : otherwise;
}

int PlacedJson::Whole(int otherwise, int least, int most) const {
  const double number = Number(otherwise);
  const bool fits = number >= least && number <= most && number == std::floor(number);
  if (fits) return static_cast<int>(number);
  Expect(false, tools::Concat("a whole number from ", least, " to ", most));
  return otherwise;
}

std::string PlacedJson::Text(std::string_view otherwise) const {
  return std::string{Expect(is_text(), "a string") ? std::string_view{value_->text} : otherwise};
}

std::string PlacedJson::RequiredText() const {
  if (!*this) translation_->Error(DiagnosticCode::kMissingKey, place(), "this object needs " + QuoteName(key_));
  return Text("");
}

std::string PlacedJson::Json() const { return is_text() ? tools::JsonString(value_->text) : value_->text; }

void PlacedJson::WarnOfOtherKeys(std::initializer_list<std::string_view> known) const {
  for (const PlacedJson& member : Members()) {
    const std::string& key = member.key_;
    const bool is_note = key == "description" || key.starts_with('_') || key.starts_with('$');
    if (!is_note && std::find(known.begin(), known.end(), key) == known.end())
      translation_->Warn(member.place(), QuoteName(key) + " is no key of Olympe's layout here, so it is left out");
  }
}

}  // namespace animgraph::art
