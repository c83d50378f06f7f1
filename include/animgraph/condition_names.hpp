// For editors: the names in a condition's text. It needs only the standard library.
#pragma once

#include <string_view>
#include <vector>

#include "animgraph/detail/definition/condition_tokens.hpp"

namespace animgraph {

// Each parameter and built-in value that it spells, in order and with repeats, but no function, keyword or quoted text.
// They are parts of `condition`, so they also tell where they stand. The condition need not be valid.
inline std::vector<std::string_view> NamesInCondition(std::string_view condition) {
  using detail::TokenKind;
  std::vector<std::string_view> names;
  for (detail::ConditionTokens tokens{condition}; tokens.next().kind != TokenKind::kEnd;) {
    const detail::Token token = tokens.Take();
    if (token.kind == TokenKind::kName && tokens.next().kind != TokenKind::kOpen) names.push_back(token.text);
  }
  return names;
}

}  // namespace animgraph
