// The fast path of SetInputs for spans. The inputs of a few dozen bodies are gathered into a column each, so that each
// comparison is a short loop which the compiler runs on several entities at once.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>

#include "animgraph/detail/system/fast_inputs.hpp"

namespace animgraph::detail {

inline constexpr std::size_t kColumnRows = 64;

template <class T>
struct alignas(16) Column : std::array<T, kColumnRows> {};

// What all the inputs of each row add up to.
struct ColumnResults {
  Column<Word> facts{};
  Column<Word> unusual{};  // a bit for each direction from which the row may turn; all ones if a value is refused
};

// ORs `bits` into each row for which `test(row)` is true. It covers unused rows too, since only a loop of fixed length
// is vectorized at -O2, and takes four rows in turn, since the vectorized loop is not unrolled.
template <class Test>
ANIMGRAPH_DETAIL_INLINE void SetWhere(Column<Word>& words, Word bits, Test test) {
  constexpr std::size_t kQuarter = kColumnRows / 4;
  for (std::size_t first = 0; first < kQuarter; ++first) {
    ANIMGRAPH_DETAIL_UNROLL
    for (std::size_t part = 0; part < 4; ++part) {
      const std::size_t row = first + part * kQuarter;
      words[row] |= (Word{0} - Word{test(row)}) & bits;
    }
  }
}

// One input of each body. This form is for text and for names of directions, which are compared one by one.
template <class Value, InputKind kKind = Value::kKind>
struct InputColumn {
  void Set(std::size_t row, Value input) { keys[row] = Untyped(input).bits; }
  Value operator[](std::size_t row) const { return {std::bit_cast<decltype(Value::value)>(keys[row])}; }

  void Compare(ColumnResults& /*results*/, const PlannedInput& /*planned*/, const InputPlan& /*plan*/) const {}

  Column<std::uint64_t> keys{};
};

// A bool goes straight into its row's facts.
template <class Value>
struct InputColumn<Value, InputKind::kBool> {
  void Set(std::size_t /*row*/, Value /*input*/) {}
  Value operator[](std::size_t /*row*/) const { return {}; }
  void Compare(ColumnResults& /*results*/, const PlannedInput& /*planned*/, const InputPlan& /*plan*/) const {}
};

template <class Value>
struct InputColumn<Value, InputKind::kNumber> {
  void Set(std::size_t row, Value input) { bits[row] = input.value; }
  Value operator[](std::size_t row) const { return {{bits[row]}}; }

  ANIMGRAPH_DETAIL_INLINE void Compare(ColumnResults& results, const PlannedInput& planned,
                                       const InputPlan& /*plan*/) const {
    const RangeGroup& group = planned.ranges;
    std::size_t lane = 0;
    for (Word fact = group.unit; (fact & group.mask) != 0; fact <<= 1) {
      const RangeLane range = group.lanes[lane++];
      SetWhere(results.facts, fact, [this, range](std::size_t row) { return range.Contains(bits[row]); });
    }
    SetWhere(results.unusual, ~Word{0}, [this](std::size_t row) { return IsRefused((*this)[row]); });
  }

  Column<std::uint32_t> bits{};
};

template <class Value>
struct InputColumn<Value, InputKind::kFacingVector> {
  void Set(std::size_t row, Value input) {
    x[row] = input.value.x;
    y[row] = input.value.y;
  }
  Value operator[](std::size_t row) const { return {{x[row], y[row]}}; }

  ANIMGRAPH_DETAIL_INLINE void Compare(ColumnResults& results, const PlannedInput& /*planned*/,
                                       const InputPlan& plan) const {
    for (Index direction = 0; direction < plan.graph->directions.size(); ++direction) {
      const Sector sector = plan.sectors[direction];
      SetWhere(results.unusual, Word{1} << direction, [this, sector](std::size_t row) {
        return !sector.Contains({x[row], y[row]});
      });
    }
    SetWhere(results.unusual, ~Word{0}, [this](std::size_t row) { return IsRefused((*this)[row]); });
  }

  Column<float> x{};
  Column<float> y{};
};

template <class Indexes, class... Values>
class InputColumns;

template <std::size_t... kIndex, class... Values>
class InputColumns<std::index_sequence<kIndex...>, Values...> {
 public:
  // Copies what the loops over rows read of the plan, so that it can stay in registers.
  void UsePlan([[maybe_unused]] const InputPlan& plan) { planned_ = {plan.inputs[kIndex]...}; }

  ANIMGRAPH_DETAIL_INLINE void SetRow(std::size_t row, Values... values) {
    (std::get<kIndex>(columns_).Set(row, values), ...);
    results_.facts[row] = ((Values::kKind == InputKind::kBool ? FactsOf(values, planned_[kIndex]) : 0) | ... | Word{0});
  }

  ANIMGRAPH_DETAIL_INLINE void Compare([[maybe_unused]] const InputPlan& plan) {
    results_.unusual = {};
    (std::get<kIndex>(columns_).Compare(results_, planned_[kIndex], plan), ...);
  }

  // The plan must apply to the animator. False, with nothing changed, if a value is refused or it may have to turn.
  ANIMGRAPH_DETAIL_INLINE bool StoreRow(std::size_t row, const InputPlan& plan, AnimatorCore& core, Word* room) const {
    const bool keeps_named_direction = ((Values::kKind != InputKind::kFacingName ||
                                         KeepsDirection(std::get<kIndex>(columns_)[row], plan, core.direction)) &&
                                        ...);
    if ((results_.unusual[row] >> core.direction & 1) != 0 || !keeps_named_direction) [[unlikely]] {
      return false;
    }
    (StoreInput(std::get<kIndex>(columns_)[row], planned_[kIndex], core, room), ...);
    StoreInputFacts(results_.facts[row], plan, core, room);
    return true;
  }

 private:
  ColumnResults results_;
  std::tuple<InputColumn<Values>...> columns_;
  std::array<PlannedInput, sizeof...(Values)> planned_;
};

}  // namespace animgraph::detail
