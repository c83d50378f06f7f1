// Sets of values as reduced, ordered binary decision diagrams. Equal sets have equal numbers, so a proof that
// a set is empty is one comparison.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "animgraph/detail/core/name_table.hpp"

namespace animgraph::detail {

using ValueSet = Index;
inline constexpr ValueSet kNoValues = 0;
inline constexpr ValueSet kAllValues = 1;
inline constexpr ValueSet kUndecided = kNoIndex;  // the work ran out; all that is built from it is undecided too

// A number from 0 to `count - 1`, in neighbouring bits with the highest first. Spare codes stand for the last.
struct Variable {
  Index first_bit = 0;
  Index bits = 0;
  Index count = 1;
};

class DecisionDiagrams {
 public:
  // One operation may use a part of the budget only, so that one hard condition leaves the others decided.
  explicit DecisionDiagrams(std::size_t budget) : budget_left_(budget), budget_each_(budget / 32 + 1) {}

  bool exhausted() const { return budget_left_ == 0; }

  // Counts work that is done elsewhere.
  void Spend(std::size_t steps) { budget_left_ -= (std::min)(budget_left_, steps); }

  Variable AddVariable(Index count) {
    const Variable variable{bits_, static_cast<Index>(std::bit_width(count - 1)), count};
    bits_ += variable.bits;
    return variable;
  }

  // Both ends are included.
  ValueSet Between(const Variable& variable, Index low, Index high) {
    if (low > high) return kNoValues;
    return Without(AtLeast(variable, low), AtLeast(variable, high + 1));
  }

  ValueSet Both(ValueSet a, ValueSet b) { return Choose(a, b, kNoValues); }
  ValueSet Either(ValueSet a, ValueSet b) { return Choose(a, kAllValues, b); }
  ValueSet Without(ValueSet a, ValueSet b) { return a == kNoValues ? a : Choose(b, kNoValues, a); }

  // `then` where `test` holds, and `otherwise` elsewhere.
  ValueSet Choose(ValueSet test, ValueSet then, ValueSet otherwise) {
    Spend(1);
    stop_at_ = budget_left_ - (std::min)(budget_left_, budget_each_);
    return Apply({test, then, otherwise});
  }

  // The values of the other variables that lie in `set` when each of these has its number.
  ValueSet Given(ValueSet set, std::span<const std::pair<Variable, Index>> numbers) {
    std::map<Index, bool> bits;
    for (const auto& [variable, number] : numbers) {
      for (Index place = 0; place < variable.bits; ++place)
        bits[variable.first_bit + variable.bits - 1 - place] = (number >> place & 1) != 0;
    }
    Spend(1 + bits.size());
    std::map<ValueSet, ValueSet> known;
    return Given(set, bits, known);
  }

  // Calls `f(bit)` for each bit of `member` that the answer rests on.
  template <class F>
  bool Contains(ValueSet set, const std::vector<bool>& member, F f) const {
    for (; set > kAllValues; set = member[nodes_[set].bit] ? nodes_[set].high : nodes_[set].low) f(nodes_[set].bit);
    return set == kAllValues;
  }

  // The bits of one member of a set that has any.
  std::vector<bool> MemberOf(ValueSet set) const {
    std::vector<bool> member(bits_);
    while (set > kAllValues) {
      const Node& node = nodes_[set];
      member[node.bit] = node.low == kNoValues;
      set = node.low == kNoValues ? node.high : node.low;
    }
    return member;
  }

  static Index ValueIn(const std::vector<bool>& member, const Variable& variable) {
    Index value = 0;
    for (Index bit = 0; bit < variable.bits; ++bit) value = value * 2 + (member[variable.first_bit + bit] ? 1U : 0U);
    return (std::min)(value, variable.count - 1);
  }

 private:
  using Operands = std::array<ValueSet, 3>;

  struct Node {
    Index bit;
    ValueSet low;
    ValueSet high;
    friend bool operator==(const Node&, const Node&) = default;
  };

  struct Remembered {
    Operands operands{};
    ValueSet result = kNoValues;
  };

  static std::size_t HashOf(Index a, Index b, Index c) {
    return static_cast<std::size_t>(Mix(Mix(std::uint64_t{a} << 32 | b) + c));
  }

  ValueSet AtLeast(const Variable& variable, Index least) {
    if (least >= variable.count) return kNoValues;
    ValueSet set = kAllValues;
    for (Index place = 0; place < variable.bits; ++place) {
      const Index bit = variable.first_bit + variable.bits - 1 - place;
      set = (least >> place & 1) != 0 ? NodeFor({bit, kNoValues, set}) : NodeFor({bit, set, kAllValues});
    }
    return set;
  }

  ValueSet& SlotOf(const Node& node) {
    std::size_t at = HashOf(node.bit, node.low, node.high);
    while (slots_[at &= slots_.size() - 1] != kNoValues && nodes_[slots_[at]] != node) ++at;
    return slots_[at];
  }

  ValueSet NodeFor(const Node& node) {
    if (node.low == node.high) return node.low;
    if (nodes_.size() * 2 > slots_.size()) {
      slots_.assign(slots_.size() * 4, kNoValues);
      for (ValueSet set = kAllValues + 1; set < nodes_.size(); ++set) SlotOf(nodes_[set]) = set;
    }
    ValueSet& slot = SlotOf(node);
    if (slot == kNoValues) {
      slot = CountOf(nodes_);
      nodes_.push_back(node);
    }
    return slot;
  }

  ValueSet Given(ValueSet set, const std::map<Index, bool>& bits, std::map<ValueSet, ValueSet>& known) {
    if (set == kNoValues || set == kAllValues) return set;
    if (set == kUndecided || exhausted()) return kUndecided;
    if (const auto found = known.find(set); found != known.end()) return found->second;
    Spend(1);
    const Node node = nodes_[set];
    if (const auto bit = bits.find(node.bit); bit != bits.end())
      return Given(bit->second ? node.high : node.low, bits, known);
    const ValueSet low = Given(node.low, bits, known);
    const ValueSet high = Given(node.high, bits, known);
    return known[set] = low == kUndecided || high == kUndecided ? kUndecided : NodeFor({node.bit, low, high});
  }

  ValueSet Apply(const Operands& operands) {
    const auto [test, then, otherwise] = operands;
    if (test == kAllValues || then == otherwise) return then;
    if (test == kNoValues) return otherwise;
    if (std::find(operands.begin(), operands.end(), kUndecided) != operands.end() || budget_left_ <= stop_at_)
      return kUndecided;
    --budget_left_;
    const std::size_t at = HashOf(test, then, otherwise) % kRemembered;
    if (remembered_[at].operands == operands) return remembered_[at].result;
    const Index bit = (std::min)({nodes_[test].bit, nodes_[then].bit, nodes_[otherwise].bit});
    const auto branch = [&](ValueSet Node::*side) {
      Operands parts = operands;
      for (ValueSet& part : parts) part = nodes_[part].bit == bit ? nodes_[part].*side : part;
      return Apply(parts);
    };
    const ValueSet low = branch(&Node::low);
    const ValueSet high = branch(&Node::high);
    if (low == kUndecided || high == kUndecided) return kUndecided;
    remembered_[at] = {operands, NodeFor({bit, low, high})};
    return remembered_[at].result;
  }

  static constexpr std::size_t kRemembered = 1 << 15;

  std::vector<Node> nodes_{{kNoIndex, 0, 0}, {kNoIndex, 1, 1}};
  std::vector<ValueSet> slots_ = std::vector<ValueSet>(256);  // a hash table of the nodes
  std::vector<Remembered> remembered_ = std::vector<Remembered>(kRemembered);
  Index bits_ = 0;
  std::size_t budget_left_;
  std::size_t budget_each_;
  std::size_t stop_at_ = 0;
};

}  // namespace animgraph::detail
