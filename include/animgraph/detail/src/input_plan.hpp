// Checks a game's inputs against a graph, plans their fast path, and applies them where that does not.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/play/facing.hpp"
#include "animgraph/detail/play/setters.hpp"
#include "animgraph/detail/system/input_plan.hpp"

namespace animgraph::detail {

constexpr InputKind InputKindOf(ParameterType type) {
  if (IsNumber(type)) return InputKind::kNumber;
  if (type == ParameterType::kString) return InputKind::kText;
  return type == ParameterType::kWindow ? InputKind::kUnknown : InputKind::kBool;
}

constexpr std::string_view Describe(InputKind kind) {
  return kind == InputKind::kNumber ? "a number" : kind == InputKind::kText ? "text" : "a bool";
}

inline Report CheckFacing(const GraphData& graph, InputKind kind) {
  const bool needs_compass = kind == InputKind::kFacingVector;
  if (needs_compass ? !graph.compass.empty() : graph.directions.size() > 0) return {};
  return Failure(DiagnosticCode::kMissingKey,
                 Join({"the inputs have a Facing, but graph ", Quote(graph.id), " has no 'directions'",
                       needs_compass ? " with names such as 'left', 'up' or 'ne'" : ""}));
}

inline Report CheckInput(const GraphData& graph, const InputName& name, std::size_t position) {
  const Index index = graph.logic.parameter_names.Find(name.key);
  const std::string_view text = index != kNoIndex ? graph.logic.parameter_names[index] : std::string_view{name.text};
  const std::string input = text.empty() ? "input " + std::to_string(position + 1) : "the input " + Quote(text);
  if (name.key == kCompleteName || name.key == kStateTimeName)
    return Failure(DiagnosticCode::kWrongType, input + " is built in, and cannot be set");
  if (index == kNoIndex) {
    return Failure(DiagnosticCode::kUnknownParameter, Join({input, " names no parameter of graph ", Quote(graph.id),
                                                            Suggest(text, graph.logic.parameter_names.names())}));
  }
  const ParameterType type = graph.logic.parameters[index].slot.type;
  if (type == ParameterType::kWindow)
    return Failure(DiagnosticCode::kWrongType, input + " names a window, which follows the clip and cannot be set");
  if (name.kind == InputKind::kUnknown || name.kind == InputKindOf(type)) return {};
  return Failure(DiagnosticCode::kWrongType,
                 Join({input, " gives ", Describe(name.kind), ", but that parameter of graph ", Quote(graph.id),
                       " has type ", ToString(type), " and needs ", Describe(InputKindOf(type))}));
}

inline Report CheckInputs(const GraphData& graph, std::span<const InputName> names) {
  Report report;
  for (std::size_t i = 0; i < names.size(); ++i)
    report.Append(names[i].facing ? CheckFacing(graph, names[i].kind) : CheckInput(graph, names[i], i));
  return report;
}

// Nothing unless all is known to fit the fast path: each parameter comes once, with its facts in the first word.
inline std::optional<InputPlan> MakePlan(const GraphData& graph, std::span<const InputName> names) {
  if (!CheckInputs(graph, names).ok()) return std::nullopt;
  InputPlan plan{.inputs = {}, .graph = &graph, .sectors = graph.compass.sectors()};
  for (const InputName& name : names) {
    const auto same = [&](const InputName& other) { return other.facing == name.facing && other.key == name.key; };
    if (std::count_if(names.begin(), names.end(), same) > 1) return std::nullopt;
    PlannedInput& input = plan.inputs.emplace_back();
    if (name.facing && plan.sectors == nullptr && name.kind != InputKind::kFacingName) return std::nullopt;
    if (name.facing) continue;
    const Parameter& parameter = graph.logic.parameters[graph.logic.parameter_names.Find(name.key)];
    const ParameterSlot& slot = parameter.slot;
    input = {parameter.ranges, &parameter, slot.word, 0, InputKindOf(slot.type)};
    if (input.kind == InputKind::kBool) input.fact = FirstWordMask(slot.fact);
    if (input.kind == InputKind::kBool ? input.fact == 0 : IsNumber(slot.type) && !parameter.small_number)
      return std::nullopt;
    plan.overwritten |= parameter.ranges.mask | parameter.bool_mask;
    if (slot.buffer > 0) plan.buffered_triggers |= input.fact;
  }
  return plan;
}

ANIMGRAPH_DETAIL_COMPILED InputSet::InputSet(const GraphData& graph, std::vector<InputName> names)
    : handle_(graph.handle), names_(std::move(names)) {
  PlanFor(graph);
}

ANIMGRAPH_DETAIL_COMPILED Report InputSet::Check() const {
  if (handle_->loaded != nullptr) return CheckInputs(*handle_->loaded, names_);
  return Failure(DiagnosticCode::kUnknownGraph, Join({"the inputs' graph ", Quote(handle_->id), " was unloaded"}));
}

ANIMGRAPH_DETAIL_COMPILED void InputSet::PlanFor(const GraphData& graph) const {
  if (planned_for() == graph.load_token.get() || planning_.exchange(true, std::memory_order_acquire)) return;
  if (tried_for_ != graph.load_token) {
    planned_for_ = this;  // before the old token is given up, and its address with it
    tried_for_ = graph.load_token;
    if (std::optional<InputPlan> plan = MakePlan(graph, names_)) {
      plan_ = std::move(*plan);
      planned_for_.store(tried_for_.get(), std::memory_order_release);
    }
  }
  planning_.store(false, std::memory_order_release);
}

inline SetterValue ToSetterValue(InputValue value, FoundParameter found) {
  using Kind = SetterValue::Kind;
  if (value.kind != InputKind::kBool) return {value.kind == InputKind::kText ? Kind::kText : Kind::kNumber, value.bits};
  const bool trigger = found.parameter != nullptr && found.parameter->slot.type == ParameterType::kTrigger;
  return {trigger ? Kind::kTrigger : Kind::kBool, value.bits};
}

// What the single call for one input would be refused with. Unless `only_check`, it then makes that call.
inline Reason ApplyInput(AnimatorRef animator, const BindingData& binding, const InputName& name, InputValue value,
                         const EventWriter& events, bool only_check) {
  AnimatorCore& core = animator.core;
  Word* const room = animator.room.data();
  if (value.kind == InputKind::kFacingVector) {
    const auto vector = std::bit_cast<PointF>(value.bits);
    return only_check ? CheckFace(binding, vector) : Face(core, room, binding, vector, events);
  }
  if (value.kind == InputKind::kFacingName) {
    const Index direction = binding.graph->directions.Find(std::bit_cast<HashedName>(value.bits));
    if (only_check) return direction == kNoIndex ? Reason::kUnknownDirection : Reason::kNone;
    return Face(core, room, binding, direction, events);
  }
  const FoundParameter found = FindParameter(binding, name.key);
  const SetterValue setting = ToSetterValue(value, found);
  if (only_check) return CheckSet(binding, found, setting);
  const bool not_fired = setting.kind == SetterValue::Kind::kTrigger && setting.bits == 0;
  return not_fired ? Reason::kNone : Set(core, room, binding, found, setting);
}

inline CallSite SiteOf(const InputName& name, InputValue value) {
  constexpr const char* kCall = "SetInputs";
  if (value.kind == InputKind::kFacingVector) return kCall;
  if (value.kind == InputKind::kFacingName) return {kCall, std::bit_cast<HashedName>(value.bits)};
  return name.text.empty() ? CallSite{kCall, name.key} : CallSite{kCall, name.text};
}

ANIMGRAPH_DETAIL_COMPILED InputRefusal InputSet::Apply(AnimatorRef animator, const BindingData& binding,
                                                       std::span<const InputValue> values,
                                                       const EventWriter& events) const {
  if (binding.graph == nullptr) return {Reason::kNoGraph};
  if (binding.graph->handle != handle_) return {Reason::kUnknownParameter};
  PlanFor(*binding.graph);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (const Reason refusal = ApplyInput(animator, binding, names_[i], values[i], events, true);
        refusal != Reason::kNone)
      return {refusal, SiteOf(names_[i], values[i])};
  }
  // What can still be refused is a trigger while the graph is detached, which is left unfired.
  for (std::size_t i = 0; i < values.size(); ++i) ApplyInput(animator, binding, names_[i], values[i], events, false);
  return {};
}

}  // namespace animgraph::detail
