// The fast path of SetInputs for spans. The inputs of a block of bodies are gathered into a column each, so that each
// comparison is a short loop which the compiler runs on several entities at once.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "animgraph/detail/system/fast_inputs.hpp"

namespace animgraph::detail {

inline constexpr std::size_t kColumnRows = 256;
inline constexpr std::size_t kRowsAtOnce = 16;  // the rows in use are padded to a multiple of it

template <class T>
struct alignas(16) Column : std::array<T, kColumnRows> {};

// What all the inputs of each row add up to.
struct ColumnResults {
  Column<Word> facts;
  Column<Word> unusual;  // a bit for each direction from which the row may turn; all ones if a value is unusual
  std::size_t rows;

  // ORs `bits` into each row for which `test(row)` is true. At -O2 only a loop of fixed length is vectorized, and is
  // then not unrolled. So the loop over lanes becomes one step of four rows, whose body is written out four times.
  template <class Test>
  ANIMGRAPH_DETAIL_INLINE void SetWhere(Column<Word>& words, Word bits, Test test) const {
    for (std::size_t first = 0, end = rows; first < end; first += kRowsAtOnce) {
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        ANIMGRAPH_DETAIL_UNROLL
        for (std::size_t part = 0; part < kRowsAtOnce; part += kLanes) {
          const std::size_t row = first + part + lane;
          words[row] |= (Word{0} - Word{test(row)}) & bits;
        }
      }
    }
  }
};

// One input of each body. This form is for text and for names of directions, which are compared one by one.
template <class Value, InputKind kKind = Value::kKind>
struct InputColumn {
  void Set(std::size_t row, Value input) { keys[row] = Untyped(input).bits; }
  Value operator[](std::size_t row) const { return {std::bit_cast<decltype(Value::value)>(keys[row])}; }

  void Compare(ColumnResults& /*results*/, const PlannedInput& /*planned*/, const InputPlan& /*plan*/) const {}

  Column<std::uint64_t> keys;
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
      results.SetWhere(results.facts, fact, [this, range](std::size_t row) { return range.Contains(bits[row]); });
    }
    results.SetWhere(results.unusual, ~Word{0}, [this](std::size_t row) { return IsUnusual((*this)[row]); });
  }

  Column<std::uint32_t> bits;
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
      const auto test = [&](PointF border) {
        results.SetWhere(results.unusual, Word{1} << direction, [this, border](std::size_t row) {
          return !Sector::IsInside(border, {x[row], y[row]});
        });
      };
      test(sector.left);
      if (sector.right != sector.left) test(sector.right);  // with two directions, a sector has one border
    }
    results.SetWhere(results.unusual, ~Word{0}, [this](std::size_t row) { return IsUnusual((*this)[row]); });
  }

  Column<float> x;
  Column<float> y;
};

template <class Indexes, class... Values>
class InputColumns;

template <std::size_t... kIndex, class... Values>
class InputColumns<std::index_sequence<kIndex...>, Values...> {
  // A std::tuple would zero them.
  template <std::size_t kPosition, class Value>
  struct ColumnAt : InputColumn<Value> {};
  struct Columns : ColumnAt<kIndex, Values>... {};

 public:
  // What the loops over rows read of the plan. Apart from the columns, a copy can stay in registers.
  using Planned = std::array<PlannedInput, sizeof...(Values)>;

  ANIMGRAPH_DETAIL_INLINE void SetRow(std::size_t row, [[maybe_unused]] const Planned& planned, Values... values) {
    (static_cast<ColumnAt<kIndex, Values>&>(columns_).Set(row, values), ...);
    results_.facts[row] = ((Values::kKind == InputKind::kBool ? FactsOf(values, planned[kIndex]) : 0) | ... | Word{0});
  }

  // All the `rows` must have been set.
  ANIMGRAPH_DETAIL_INLINE void Compare(std::size_t rows, [[maybe_unused]] const InputPlan& plan) {
    results_.rows = rows;
    std::fill_n(results_.unusual.begin(), rows, 0);
    (static_cast<const ColumnAt<kIndex, Values>&>(columns_).Compare(results_, plan.inputs[kIndex], plan), ...);
  }

  // The plan must apply to the animator. False, with nothing changed, if a value is unusual or it may have to turn.
  ANIMGRAPH_DETAIL_INLINE bool StoreRow(std::size_t row, const InputPlan& plan, [[maybe_unused]] const Planned& planned,
                                        Word overwritten, AnimatorCore& core, Word* room) const {
    const bool keeps_named_direction =
        ((Values::kKind != InputKind::kFacingName ||
          KeepsDirection(static_cast<const ColumnAt<kIndex, Values>&>(columns_)[row], plan, core.direction)) &&
         ...);
    const bool unlisted =
        (IsUnlisted(static_cast<const ColumnAt<kIndex, Values>&>(columns_)[row], planned[kIndex], room) || ...);
    if ((results_.unusual[row] >> core.direction & 1) != 0 || !keeps_named_direction || unlisted) [[unlikely]] {
      return false;
    }
    (StoreInput(static_cast<const ColumnAt<kIndex, Values>&>(columns_)[row], planned[kIndex], core, room), ...);
    // In so short a loop, skipping the stores saves more than this branch costs.
    if ((room[0] & overwritten) != results_.facts[row]) [[unlikely]] {
      StoreInputFacts(results_.facts[row], overwritten, plan, core, room);
    }
    return true;
  }

 private:
  ColumnResults results_;
  Columns columns_;
};

}  // namespace animgraph::detail
