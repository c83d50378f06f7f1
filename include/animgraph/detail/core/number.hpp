// Numbers that read and compare alike in every locale and floating-point mode.
#pragma once

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

// Exact for exponents up to 22, since doubles hold those powers of ten.
inline double TimesPowerOfTen(double value, int exponent) {
  for (; exponent > 22; exponent -= 22) value *= 1e22;
  for (; exponent < -22; exponent += 22) value /= 1e22;
  double power = 1;
  for (int i = 0; i < exponent || i < -exponent; ++i) power *= 10;
  return exponent < 0 ? value / power : value * power;
}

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

// All of `text` as a decimal number such as `-1.5e3`. (strtod reads the locale, and libc++ lacks from_chars.)
inline std::optional<double> ParseNumber(std::string_view text) {
  constexpr std::uint64_t kFull = 1'000'000'000'000'000'000;  // later digits only scale
  const bool negative = TakeSign(text);
  const std::size_t e = text.find_first_of("eE");
  std::optional<int> exponent = e == std::string_view::npos ? 0 : ParseExponent(text.substr(e + 1));
  if (!exponent) return std::nullopt;
  std::uint64_t digits = 0;
  bool any_digit = false;
  bool in_fraction = false;
  for (const char c : text.substr(0, e)) {
    if (c == '.' && !in_fraction) {
      in_fraction = true;
      continue;
    }
    if (!IsDigit(c)) return std::nullopt;
    any_digit = true;
    const bool fits = digits < kFull;
    if (fits) digits = digits * 10 + static_cast<std::uint64_t>(c - '0');
    *exponent += (fits ? 0 : 1) - (in_fraction ? 1 : 0);
  }
  if (!any_digit) return std::nullopt;
  const double value = TimesPowerOfTen(static_cast<double>(digits), *exponent);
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
