#include "art/olympe/placed_json.hpp"

#include <algorithm>
#include <boost/json/parser.hpp>
#include <cmath>
#include <set>

#include "common/bank_writer.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

// Parses the value that `text` starts with, and takes it off.
std::optional<boost::json::value> TakeJson(std::string_view& text) {
  boost::json::parse_options options;
  options.allow_comments = true;
  options.allow_trailing_commas = true;
  boost::json::parser parser{{}, options};
  boost::system::error_code error;
  const std::size_t taken = parser.write_some(text.data(), text.size(), error);
  if (error) return std::nullopt;  // `taken` may then lie beyond the text, as after a stray slash
  text.remove_prefix(taken);
  return parser.release();
}

}  // namespace

std::optional<boost::json::value> ParseJson(std::string_view text) {
  const std::string ended = std::string{text} + '\n';  // for a last `//` comment
  std::string_view rest = ended;
  std::optional<boost::json::value> value = TakeJson(rest);
  if (!rest.empty()) value.reset();
  return value;
}

PlacedJson::PlacedJson(const boost::json::value& root, const SourceText& source, Translation& translation)
    : source_(&source), translation_(&translation), value_(&root) {
  offset_ = SkipBlanks(0);
}

// Also the commas and colons between values, since the text is known to be JSON.
std::size_t PlacedJson::SkipBlanks(std::size_t offset) const {
  const std::string_view text = source_->text();
  for (offset = text.find_first_not_of(" \t\r\n,:", offset); text[offset] == '/';) {
    const std::string_view end = text[offset + 1] == '*' ? "*/" : "\n";
    offset = text.find_first_not_of(" \t\r\n,:", text.find(end, offset + 2) + end.size());
  }
  return offset;
}

std::vector<PlacedJson> PlacedJson::Children() const {
  const std::string_view text = source_->text();
  std::size_t offset = SkipBlanks(offset_ + 1);
  const auto take = [&] {
    std::string_view rest = text.substr(offset);
    boost::json::value value = TakeJson(rest).value();
    offset = SkipBlanks(text.size() - rest.size());
    return value;
  };
  std::vector<PlacedJson> children;
  while (text[offset] != '}' && text[offset] != ']') {
    PlacedJson& child = children.emplace_back(*this);
    if (is_object()) child.key_ = take().as_string();
    child.value_ = is_object() ? &value_->at(child.key_) : &value_->at(children.size() - 1);
    child.offset_ = offset;
    take();
  }
  return children;
}

PlacedJson PlacedJson::operator[](std::string_view key) const {
  if (Expect(is_object(), "an object in { }") && value_->get_object().contains(key)) {
    const std::vector<PlacedJson> members = Children();
    return *std::find_if(members.rbegin(), members.rend(), [key](const PlacedJson& one) { return one.key_ == key; });
  }
  PlacedJson absent = *this;
  absent.value_ = nullptr;
  absent.key_ = key;
  return absent;
}

std::vector<PlacedJson> PlacedJson::Members() const {
  if (!Expect(is_object(), "an object in { }")) return {};
  const std::vector<PlacedJson> all = Children();
  std::vector<PlacedJson> members;
  std::set<const boost::json::value*> seen;
  std::copy_if(all.rbegin(), all.rend(), std::back_inserter(members),
               [&seen](const PlacedJson& member) { return seen.insert(member.value_).second; });
  std::reverse(members.begin(), members.end());
  return members;
}

std::vector<PlacedJson> PlacedJson::Elements() const {
  return Expect(*this && value_->is_array(), "a list in [ ]") ? Children() : std::vector<PlacedJson>{};
}

bool PlacedJson::Expect(bool is_right, std::string_view wanted) const {
  if (!is_right && *this)
    translation_->Error(DiagnosticCode::kWrongType, place(),
                        tools::Concat(QuoteName(key_), " needs ", wanted, " here"));
  return is_right;
}

bool PlacedJson::Flag(bool otherwise) const {
  return Expect(is_bool(), "true or false") ? value_->get_bool() : otherwise;
}

double PlacedJson::Number(double otherwise) const {
  const bool is_finite = is_number() && std::isfinite(value_->to_number<double>());
  return Expect(is_finite, "a number") ? value_->to_number<double>() : otherwise;
}

int PlacedJson::Whole(int otherwise, int least, int most) const {
  const double number = Number(otherwise);
  const bool fits = number >= least && number <= most && number == std::floor(number);
  if (fits) return static_cast<int>(number);
  Expect(false, tools::Concat("a whole number from ", least, " to ", most));
  return otherwise;
}

std::string PlacedJson::Text(std::string_view otherwise) const {
  return std::string{Expect(is_text(), "a string") ? std::string_view{value_->get_string()} : otherwise};
}

std::string PlacedJson::RequiredText() const {
  if (!*this) translation_->Error(DiagnosticCode::kMissingKey, place(), "this object needs " + QuoteName(key_));
  return Text("");
}

std::string PlacedJson::Json() const {
  if (is_text()) return tools::JsonString(Text(""));
  const std::string_view rest = source_->text().substr(offset_);
  return std::string{rest.substr(0, rest.find_first_of(" \t\r\n,/]}"))};
}

void PlacedJson::WarnOfOtherKeys(std::initializer_list<std::string_view> known) const {
  for (const PlacedJson& member : Members()) {
    const std::string& key = member.key_;
    const bool is_note = key == "description" || key.starts_with('_') || key.starts_with('$');
    if (!is_note && std::find(known.begin(), known.end(), key) == known.end())
      translation_->Warn(member.place(), QuoteName(key) + " is no key of Olympe's layout here, so it is left out");
  }
}

}  // namespace animgraph::art
