// The part of Inputs that does not depend on the game's types: its names, and where their values go in one load of
// the graph.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "animgraph/detail/persist/migration.hpp"
#include "animgraph/detail/system/mistakes.hpp"

namespace animgraph::detail {

enum class InputKind : std::uint8_t {
  kNumber,
  kBool,  // for a trigger too
  kText,
  kFacingVector,
  kFacingName,
  kUnknown,  // what a generic lambda gives, until there is a body to call it with
};

constexpr bool IsFacing(InputKind kind) { return kind == InputKind::kFacingVector || kind == InputKind::kFacingName; }

struct InputName {
  bool facing = false;
  HashedName key{""};
  std::string text{};  // empty if it was given hashed
  InputKind kind = InputKind::kUnknown;
};

// One input of one body.
struct InputValue {
  InputKind kind;
  std::uint64_t bits;  // as in a SetterValue; or a name's key, or a PointF's bits
};

struct PlannedInput {
  RangeGroup ranges{};  // of a number
  const Parameter* parameter = nullptr;
  Index word = 0;  // of a number or a string
  Word fact = 0;   // of a bool or a trigger, as a mask
  InputKind kind = InputKind::kUnknown;
};

// All that the fast path needs. The masks are facts of the room's first word.
struct InputPlan {
  std::vector<PlannedInput> inputs;
  const GraphData* graph = nullptr;
  const Sector* sectors = nullptr;
  Word overwritten = 0;  // of numbers and bools; a trigger is only ever set
  Word buffered_triggers = 0;
};

struct InputRefusal {
  Reason reason = Reason::kNone;
  std::optional<CallSite> site{};  // if one input is to blame
};

class InputSet {
 public:
  ANIMGRAPH_DETAIL_COMPILED InputSet(const GraphData& graph, std::vector<InputName> names);

  // A copy makes its own plan when it is first used.
  InputSet(const InputSet& other) : handle_(other.handle_), names_(other.names_) {}
  InputSet& operator=(const InputSet& other) {
    if (this == &other) return *this;
    handle_ = other.handle_;
    names_ = other.names_;
    planned_for_ = this;
    tried_for_.reset();
    return *this;
  }

  // Against the graph as it is loaded now.
  ANIMGRAPH_DETAIL_COMPILED Report Check() const;

  // The load token of the graph that `plan()` is good for. Without a plan it matches no binding.
  const void* planned_for() const { return planned_for_.load(std::memory_order_acquire); }
  const InputPlan& plan() const { return plan_; }

  // The general form of SetInputs: it checks every input, and then makes the single calls in order.
  ANIMGRAPH_DETAIL_COMPILED InputRefusal Apply(AnimatorRef animator, const BindingData& binding,
                                               std::span<const InputValue> values, const EventWriter& events) const;

 private:
  ANIMGRAPH_DETAIL_COMPILED void PlanFor(const GraphData& graph) const;

  const GraphHandle* handle_;
  std::vector<InputName> names_;

  // After a reload no binding has the old token, so nobody reads the plan. The first thread to notice makes a new one;
  // the others use `Apply` meanwhile.
  mutable std::atomic<const void*> planned_for_ = this;
  mutable std::atomic<bool> planning_ = false;
  mutable std::shared_ptr<const char> tried_for_;  // the token of the last load that was planned for, even in vain
  mutable InputPlan plan_;
};

}  // namespace animgraph::detail

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/input_plan.hpp"
#endif
