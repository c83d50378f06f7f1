#include "art/plain/strip_name.hpp"

#include <charconv>
#include <string_view>

#include "common/text.hpp"

namespace animgraph::art {
namespace {

constexpr std::string_view kBetweenWords = "_-. ()";

// Nothing unless all of the text is a number, from 0 to a million.
std::optional<int> WholeNumber(std::string_view text) {
  constexpr int kMost = 1'000'000;
  int number = -1;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  return end == text.data() + text.size() && number >= 0 && number <= kMost ? std::optional{number} : std::nullopt;
}

std::string WithoutTrailingSeparators(std::string text) { return text.erase(text.find_last_not_of(kBetweenWords) + 1); }

}  // namespace

std::optional<Size> ParseCellSize(std::string_view text) {
  const std::size_t by = text.find_first_of("xX");
  if (by == std::string_view::npos) return std::nullopt;
  const Size size{WholeNumber(text.substr(0, by)).value_or(0), WholeNumber(text.substr(by + 1)).value_or(0)};
  return size.w > 0 && size.h > 0 ? std::optional{size} : std::nullopt;
}

StripName::StripName(const std::string& stem) : clip(stem) {
  for (std::string rest = WithoutTrailingSeparators(stem);;) {
    const std::size_t start = rest.find_last_of(kBetweenWords) + 1;
    const std::string word = tools::LowerCase(rest.substr(start));
    rest = WithoutTrailingSeparators(rest.substr(0, start));
    const std::optional<Size> size = ParseCellSize(word);
    const int count = word.starts_with("strip") ? WholeNumber(word.substr(5)).value_or(0) : 0;
    if (rest.empty() || (!size && count == 0 && word != "strip" && word != "sheet" && word != "spritesheet")) break;
    if (size) cell = size;
    if (count > 0) frames = count;
    clip = rest;
  }
  const std::string bare = WithoutTrailingSeparators(clip);
  const std::size_t digits = bare.find_last_not_of("0123456789") + 1;
  number = WholeNumber(bare.substr(digits));
  series = WithoutTrailingSeparators(bare.substr(0, digits));
}

}  // namespace animgraph::art
