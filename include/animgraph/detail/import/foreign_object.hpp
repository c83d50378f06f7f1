// An object of another tool's format: unknown keys are ignored, and of repeated keys the last counts.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/json/field.hpp"

namespace animgraph::detail {

class ForeignObject {
 public:
  struct Member {
    std::string_view key;
    SourceLocation key_at;
    Field value;
  };

  // An absent field reads as an empty object.
  explicit ForeignObject(const Field& field) : field_(field) {
    if (!field.Expect(field.is_object(), "an object in { }")) return;
    field.document().ForEachMember(field.node(), [this](std::string_view key, SourceLocation at, const Node& value) {
      members_.push_back({key, at, {field_.document(), value, key}});
    });
  }

  const Field& field() const { return field_; }
  const std::vector<Member>& members() const { return members_; }

  // `null` counts as absent.
  Field operator[](std::string_view key) const {
    const auto last = std::find_if(members_.rbegin(), members_.rend(), [key](const Member& member) {
      return member.key == key && !member.value.node().value->is_null();
    });
    if (last != members_.rend()) return last->value;
    return {field_.document(), Node{.at = field_.at()}, key};
  }

  Field Required(std::string_view key) const {
    const Field found = (*this)[key];
    if (!found && field_.is_object()) field_.Fail(DiagnosticCode::kMissingKey, "needs the key " + Quote(key));
    return found;
  }

  // A whole number from `least` to kMaxCoordinate. A faulty one reads as `least`.
  int Count(std::string_view key, int least = 0) const {
    const Field found = Required(key);
    const int number = found.Whole().value;
    if (number >= least && number <= kMaxCoordinate) return number;
    if (found.is_number() && (number != 0 || found.Number().value == 0)) {
      found.Fail(DiagnosticCode::kBadValue, Join({"is ", std::to_string(number), ", but must be from ",
                                                  std::to_string(least), " to ", std::to_string(kMaxCoordinate)}));
    }
    return least;
  }

  int CountOr(std::string_view key, int otherwise) const { return (*this)[key] ? Count(key) : otherwise; }

  int Signed(std::string_view key) const { return Count(key, -kMaxCoordinate); }

 private:
  Field field_;
  std::vector<Member> members_;
};

}  // namespace animgraph::detail
