// Small things that the tools' messages share.
#pragma once

#include <array>
#include <cctype>
#include <charconv>
#include <cstddef>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>

#include "animgraph/report.hpp"

namespace animgraph::tools {

// Texts and whole numbers, one after the other.
std::string Concat(const auto&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

// With commas between them.
inline std::string Joined(std::span<const std::string> names) {
  std::string text;
  for (const std::string& name : names) text.append(text.empty() ? "" : ", ").append(name);
  return text;
}

inline std::string Counted(std::size_t count, std::string_view noun) {
  return Concat(count, " ", noun, count == 1 ? "" : "s");
}

// Of ASCII letters only, since the tools never leave the C locale.
inline std::string LowerCase(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

// Without the spaces, tabs and line breaks around it. It is still a part of `text`, even if it is empty.
inline std::string_view Trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_suffix(text.size() - (text.find_last_not_of(kBlanks) + 1));
  return text.substr(text.empty() ? 0 : text.find_first_not_of(kBlanks));
}

// With at most that many significant digits, which may be up to 17.
inline std::string Rounded(double number, int digits) {
  std::array<char, 32> text{};
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, digits).ptr};
}

// `wanted`, or that with `_2`, `_3` and so on. The result is added to `taken`.
inline std::string TakeFreeName(const std::string& wanted, std::set<std::string>& taken) {
  std::string name = wanted;
  for (int number = 2; !taken.insert(name).second; ++number) name = Concat(wanted, "_", number);
  return name;
}

// An error about a whole file.
inline Report FileError(DiagnosticCode code, std::string message, std::string file) {
  return {{{Severity::kError, code, std::move(message), std::move(file)}}};
}

}  // namespace animgraph::tools
