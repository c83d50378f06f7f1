// Where a definition's values came from, so that a late error still points into the file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace animgraph::detail {

// A text that was read. The JSON layer overrides what needs to know the syntax.
class Source {
 public:
  Source(std::string name, std::string text) : name_(std::move(name)), text_(std::move(text)) {}
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }

  // The JSON pointer of the value or key at `offset`.
  virtual std::string PointerAt(std::size_t /*offset*/) const { return {}; }

  // Where byte `index` of the string value at `offset` is written, allowing for quotes and escapes.
  virtual std::size_t OffsetInString(std::size_t offset, std::size_t index) const { return offset + index; }

 private:
  std::string name_;
  std::string text_;
};

// The files of one definition. Empty for one built in code.
using Sources = std::vector<std::shared_ptr<const Source>>;

struct SourceLocation {
  std::uint32_t source = ~std::uint32_t{0};  // index into the definition's sources; by default none
  std::uint32_t offset = 0;                  // bytes
  friend constexpr bool operator==(const SourceLocation&, const SourceLocation&) = default;
};

// A location with the sources that it counts in.
struct PlaceInSources {
  std::span<const std::shared_ptr<const Source>> sources{};
  SourceLocation at{};
};

inline std::vector<std::string_view> NamesOf(const Sources& sources) {
  std::vector<std::string_view> names;
  names.reserve(sources.size());
  for (const auto& source : sources) names.emplace_back(source->name());
  return names;
}

}  // namespace animgraph::detail
