// Numbers that read and compare alike in every locale and floating-point mode.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

// Takes a leading `+` or `-` off `text`; true for `-`.
constexpr bool TakeSign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

constexpr std::optional<int> ParseExponent(std::string_view text) {
  constexpr int kBeyondAnyDouble = 100'000;
  const bool negative = TakeSign(text);
  if (text.empty()) return std::nullopt;
  int exponent = 0;
  for (const char c : text) {
    if (!IsDigit(c)) return std::nullopt;
    if (exponent < kBeyondAnyDouble) exponent = exponent * 10 + (c - '0');
  }
  return negative ? -exponent : exponent;
}

// All of `text` as a decimal number such as `-1.5e3`: the nearest double, as a compiler reads it. strtod gets it
// without its point, which would depend on the locale. (libc++ lacks from_chars.)
inline std::optional<double> ParseNumber(std::string_view text) {
  const bool negative = TakeSign(text);
  const std::size_t e = text.find_first_of("eE");
  std::optional<int> exponent = e == std::string_view::npos ? 0 : ParseExponent(text.substr(e + 1));
  std::string digits{text.substr(0, e)};
  if (const std::size_t point = digits.find('.'); point != std::string::npos && exponent) {
    digits.erase(point, 1);
    *exponent -= static_cast<int>(digits.size() - point);
  }
  if (!exponent || digits.empty() || !std::all_of(digits.begin(), digits.end(), IsDigit)) return std::nullopt;
  const double value = std::strtod(digits.append("e").append(std::to_string(*exponent)).c_str(), nullptr);
  return negative ? -value : value;
}

inline constexpr std::uint32_t kFloatSign = 0x8000'0000;
inline constexpr std::uint32_t kFloatInfinity = 0x7F80'0000;

constexpr bool IsNanBits(std::uint32_t bits) { return bits << 1 > kFloatInfinity << 1; }
constexpr bool IsFiniteBits(std::uint32_t bits) { return bits << 1 < kFloatInfinity << 1; }

// The bits of the nearest float. Denormals are built by hand, since flush-to-zero would lose them.
inline std::uint32_t FloatBits(double value) {
  const std::uint32_t sign = static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(value) >> 32) & kFloatSign;
  const double size = std::fabs(value);
  if (size < 0x1p-126) return sign | static_cast<std::uint32_t>(std::lrint(size * 0x1p149));
  if (size >= 0x1.ffffffp127) return sign | kFloatInfinity;
  return std::bit_cast<std::uint32_t>(static_cast<float>(value));
}

// A float's place among all floats, as a whole number; both zeros have rank 0.
constexpr std::int32_t RankOf(std::uint32_t bits) {
  const auto size = static_cast<std::int32_t>(bits & ~kFloatSign);
  const std::int32_t negative = static_cast<std::int32_t>(bits) >> 31;
  return (size ^ negative) - negative;
}

// The shortest text that reads back as the same float.
inline std::string FormatFloat(float value) {
  for (int digits = 6;; ++digits) {
    std::string text = FormatNumber(static_cast<double>(value), digits);
    if (digits == 9 || FloatBits(ParseNumber(text).value_or(0)) == std::bit_cast<std::uint32_t>(value)) return text;
  }
}

}  // namespace animgraph::detail
