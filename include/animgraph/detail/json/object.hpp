// Matches an object's members with the keys that one of our formats knows.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/json/field.hpp"

namespace animgraph::detail {

// A key that people put here, though it belongs elsewhere.
struct MisplacedKey {
  std::string_view key;
  std::string_view advice;
};

struct ObjectShape {
  std::string_view what;  // such as "a state"
  std::span<const std::string_view> keys;
  std::size_t required;  // that many of the first keys
  std::span<const MisplacedKey> misplaced{};
};

inline bool IsSilentKey(std::string_view key) { return key == "$schema" || key == "description" || key == "editor"; }

inline void ReportRepeatedKey(std::string_view key, SourceLocation at, Reporter& reporter) {
  reporter.Error(DiagnosticCode::kRepeatedKey, at, Join({"the key ", Quote(key), " is repeated; keep one"}));
}

// Reports unknown, repeated and missing keys. `null` counts as absent, unless the key is required.
class Object {
 public:
  Object(const Field& field, const ObjectShape& shape) : document_(field.document()), shape_(shape), at_(field.at()) {
    if (shape.keys.size() > few_nodes_.size()) {
      many_nodes_.resize(shape.keys.size());
      nodes_ = many_nodes_;
    }
    if (!field.Expect(field.is_object(), "an object in { }")) return;
    std::vector<Stray> strays;
    document_.ForEachMember(field.node(), [&](std::string_view key, SourceLocation key_at, const Node& value) {
      const std::size_t index = IndexOf(key);
      const bool known = index < shape_.keys.size();
      if (key.starts_with('_')) return;  // notes, which people do repeat
      if (known ? static_cast<bool>(nodes_[index]) : IsRepeated(key, strays)) {
        ReportRepeatedKey(key, key_at, reporter());
      } else if (known) {
        nodes_[index] = value;
      } else {
        strays.push_back({key, key_at, value});
      }
    });
    for (const Stray& stray : strays) Adopt(stray);
    for (std::size_t index = 0; index < shape.required; ++index) Require(shape.keys[index]);
  }

  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;

  // The field of an absent required key has the object's place.
  Field operator[](std::string_view key) const {
    const std::size_t index = IndexOf(key);
    ANIMGRAPH_ASSERT(index < shape_.keys.size(), "this key is not in the object's shape");
    const Node& node = nodes_[index];
    if (index < shape_.required) return {document_, node ? node : Node{.at = at_}, key};
    return {document_, node && !node.value->is_null() ? node : Node{}, key};
  }

  void Require(std::string_view key, std::string_view advice = {}) const {
    if ((*this)[key]) return;
    reporter().Error(DiagnosticCode::kMissingKey, at_, Join({shape_.what, " needs the key ", Quote(key), advice}));
  }

 private:
  struct Stray {
    std::string_view key;
    SourceLocation at;
    Node value;
  };

  Reporter& reporter() const { return document_.reporter(); }

  std::size_t IndexOf(std::string_view key) const {
    return static_cast<std::size_t>(std::find(shape_.keys.begin(), shape_.keys.end(), key) - shape_.keys.begin());
  }

  // Looks only as far as diagnostics are listed, so that a huge object stays linear.
  static bool IsRepeated(std::string_view key, const std::vector<Stray>& strays) {
    const std::span<const Stray> first = std::span{strays}.first((std::min)(strays.size(), kMaxDiagnostics));
    return std::any_of(first.begin(), first.end(), [key](const Stray& stray) { return stray.key == key; });
  }

  // A key that is clearly meant as a known one is an error, and is read as that one.
  void Adopt(const Stray& stray) {
    if (reporter().full() || IsSilentKey(stray.key)) return;
    for (const auto& [key, advice] : shape_.misplaced) {
      if (key != stray.key) continue;
      return reporter().Warning(DiagnosticCode::kUnknownKey, stray.at,
                                Join({Quote(key), " is ignored in ", shape_.what, ": ", advice}));
    }
    const std::string_view nearest = Nearest(stray.key, shape_.keys);
    const std::size_t index = IndexOf(nearest);
    const bool wrong_case = !nearest.empty() && EqualIgnoringCase(Trim(stray.key), nearest);
    const bool meant = wrong_case || (index < shape_.required && !nodes_[index]);
    if (!meant && !reporter().wants_warnings()) return;
    const std::string message = Join({"unknown key ", Quote(stray.key), " in ", shape_.what,
                                      nearest.empty() ? "" : Suggest(stray.key, shape_.keys)});
    if (!meant) return reporter().Warning(DiagnosticCode::kUnknownKey, stray.at, message);
    reporter().Error(wrong_case ? DiagnosticCode::kKeyCase : DiagnosticCode::kUnknownKey, stray.at, message);
    if (!nodes_[index]) nodes_[index] = stray.value;
  }

  Document& document_;
  const ObjectShape& shape_;
  SourceLocation at_;
  // A node for each key of the shape. Most shapes fit in the object itself, so that a frame costs no allocation.
  std::array<Node, 16> few_nodes_{};
  std::vector<Node> many_nodes_;
  std::span<Node> nodes_{few_nodes_};
};

}  // namespace animgraph::detail
