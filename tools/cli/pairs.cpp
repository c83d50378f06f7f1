// The ids that `--bind` and `--part` pair up.
#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/messages.hpp"
#include "cli/commands.hpp"

namespace animgraph::cli {
namespace {

// An id that has a `*` of its own means itself.
std::vector<std::string_view> IdsMatching(std::string_view pattern, std::span<const std::string_view> ids) {
  std::vector<std::string_view> matching;
  if (std::find(ids.begin(), ids.end(), pattern) == ids.end()) {
    std::copy_if(ids.begin(), ids.end(), std::back_inserter(matching),
                 [pattern](std::string_view id) { return MatchesPattern(pattern, id); });
  }
  return matching.empty() ? std::vector{pattern} : matching;
}

// What the `*` stands for in an id that matches; nothing unless there is just one.
std::optional<std::string_view> TextOfStar(std::string_view pattern, std::string_view id) {
  if (std::count(pattern.begin(), pattern.end(), '*') != 1) return std::nullopt;
  return id.substr(pattern.find('*'), id.size() + 1 - pattern.size());
}

}  // namespace

std::vector<IdPair> PairsOf(std::string_view written, std::span<const std::string_view> left_ids,
                            std::span<const std::string_view> right_ids) {
  const std::string_view left = written.substr(0, written.find('='));
  const std::string_view right = written.substr(left.size() + 1);
  const std::vector<std::string_view> rights = IdsMatching(right, right_ids);
  std::vector<IdPair> all;
  std::vector<IdPair> namesakes;
  for (const std::string_view first : IdsMatching(left, left_ids)) {
    const std::optional<std::string_view> text = TextOfStar(left, first);
    for (const std::string_view second : rights)
      (text && text == TextOfStar(right, second) ? namesakes : all).emplace_back(first, second);
  }
  return namesakes.empty() ? all : namesakes;
}

}  // namespace animgraph::cli
