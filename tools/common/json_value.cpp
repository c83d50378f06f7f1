#include "common/json_value.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <charconv>
#include <cstdlib>

#include "animgraph/limits.hpp"

namespace animgraph::tools {
namespace {

const JsonValue kAbsentValue;

class JsonScanner {
 public:
  JsonScanner(std::string_view text, Pointers pointers) : text_(text), pointers_(pointers) {}

  JsonValue Scan() && {
    JsonValue root{.start = SkipBlanksAndComments(text_, 0)};
    return Read(root, 0) && Peek() == '\0' && at_ == text_.size() ? std::move(root) : JsonValue{};
  }

 private:
  char Peek() {
    at_ = SkipBlanksAndComments(text_, at_);
    return at_ < text_.size() ? text_[at_] : '\0';
  }

  bool Take(char wanted) { return Peek() == wanted && ++at_ > 0; }

  bool Read(JsonValue& value, std::size_t depth) {
    const char first = Peek();
    value.value_start = at_;
    const bool good = first == '{' || first == '[' ? ReadItems(value, depth) : ReadScalar(value);
    value.end = at_;
    return good;
  }

  bool ReadScalar(JsonValue& value) {
    const bool quoted = Peek() == '"';
    const std::size_t start = at_;
    if (quoted) {
      for (++at_; at_ < text_.size() && text_[at_] != '"'; ++at_) at_ += text_[at_] == '\\' ? 1U : 0U;
    }
    at_ = std::min(quoted ? at_ + 1 : text_.find_first_of(",]}/ \t\r\n", at_), text_.size());
    const std::string_view spelt = text_.substr(start, at_ - start);
    boost::system::error_code error;
    const boost::json::value parsed = boost::json::parse({spelt.data(), spelt.size()}, error);
    using enum JsonValue::Kind;
    value.kind = parsed.is_string() ? kString : parsed.is_bool() ? kBool : parsed.is_number() ? kNumber : kNull;
    if (value.kind != kNull) value.text = parsed.is_string() ? std::string_view{parsed.get_string()} : spelt;
    return !error;
  }

  bool ReadItems(JsonValue& value, std::size_t depth) {
    value.kind = text_[at_++] == '{' ? JsonValue::Kind::kObject : JsonValue::Kind::kList;
    const char close = value.is_object() ? '}' : ']';
    while (!Take(close)) {
      JsonValue item{.start = at_};
      if (value.is_object()) {
        JsonValue key;
        if (!ReadScalar(key) || !key.is_string() || !Take(':')) return false;
        item.key = std::move(key.text);
      }
      if (pointers_ == Pointers::kFill)
        item.pointer =
            value.is_object() ? ChildPointer(value.pointer, item.key) : ChildPointer(value.pointer, value.items.size());
      if (depth > Limits{}.json_depth || !Read(item, depth + 1) || (!Take(',') && Peek() != close)) return false;
      value.items.push_back(std::move(item));
    }
    return true;
  }

  std::string_view text_;
  Pointers pointers_;
  std::size_t at_ = 0;
};

}  // namespace

const JsonValue& JsonValue::operator[](std::string_view name) const {
  if (is_list()) {
    std::size_t index = items.size();
    std::from_chars(name.data(), name.data() + name.size(), index);
    return index < items.size() ? items[index] : kAbsentValue;
  }
  const auto found =
      std::find_if(items.begin(), items.end(), [name](const JsonValue& item) { return item.key == name; });
  return found == items.end() ? kAbsentValue : *found;
}

const JsonValue& JsonValue::At(std::string_view path) const {
  return path.empty() ? *this : At(ParentPointer(path))[LastKey(path)];
}

double JsonValue::Number(double otherwise) const {
  return kind == Kind::kNumber ? std::strtod(text.c_str(), nullptr) : otherwise;
}

int JsonValue::Whole() const { return static_cast<int>(std::clamp(Number(), -2e9, 2e9)); }

std::vector<const JsonValue*> JsonValue::Elements() const {
  if (is_string()) return {this};
  std::vector<const JsonValue*> elements;
  for (std::size_t index = 0; is_list() && index < items.size(); ++index) elements.push_back(&items[index]);
  return elements;
}

std::vector<std::string> JsonValue::Texts() const {
  std::vector<std::string> texts;
  for (const JsonValue* element : Elements()) texts.push_back(element->text);
  return texts;
}

JsonValue ScanJson(std::string_view text, Pointers pointers) { return JsonScanner{text, pointers}.Scan(); }

std::size_t SkipComment(std::string_view text, std::size_t at) {
  if (text.substr(at).starts_with("//")) return std::min(text.find_first_of("\r\n", at), text.size());
  const std::size_t close = text.substr(at).starts_with("/*") ? text.find("*/", at + 2) : std::string_view::npos;
  return close == std::string_view::npos ? at : close + 2;
}

std::size_t SkipBlanksAndComments(std::string_view text, std::size_t at) {
  for (;;) {
    at = std::min(text.find_first_not_of(" \t\r\n", at), text.size());
    if (at == SkipComment(text, at)) return at;
    at = SkipComment(text, at);
  }
}

std::string ChildPointer(std::string_view parent, std::string_view key) {
  std::string pointer = std::string{parent} + '/';
  for (const char c : key) pointer += c == '~' ? "~0" : c == '/' ? "~1" : std::string(1, c);
  return pointer;
}

std::string ChildPointer(std::string_view parent, std::size_t index) {
  return ChildPointer(parent, std::to_string(index));
}

std::string ParentPointer(std::string_view pointer) {
  return std::string{pointer.substr(0, pointer.find('/') == std::string_view::npos ? 0 : pointer.rfind('/'))};
}

std::string LastKey(std::string_view pointer) {
  std::string key{pointer.substr(pointer.rfind('/') + 1)};
  for (std::size_t at = key.find('~'); at != std::string::npos; at = key.find('~', at + 1))
    key.replace(at, 2, key[at + 1] == '1' ? "/" : "~");
  return key;
}

std::size_t LastIndex(std::string_view pointer) { return std::strtoul(LastKey(pointer).c_str(), nullptr, 10); }

bool IsWithin(std::string_view pointer, std::string_view outer) {
  return pointer.starts_with(outer) && (pointer.size() == outer.size() || pointer[outer.size()] == '/');
}

}  // namespace animgraph::tools
