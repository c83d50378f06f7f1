// The answer to a call: done, or refused with a reason.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace animgraph {

// Why a call was refused. docs/api.md lists the reasons that each call can give.
enum class Reason : std::uint8_t {
  kNone,            // not refused
  kNoTransition,    // the current state has none to that one
  kAlreadyInState,  // and it has no transition to itself
  kNoAnimator,      // the entity has none, or it was never attached
  kNoGraph,         // the animator has only a bank, or its graph is detached
  kUnknownState,
  kGraphAttached,  // a clip plays on its own only after DetachGraph
  kUnknownClip,
  kNoClip,       // nothing is playing
  kBadValue,     // such as NaN, or a speed out of range
  kManualGraph,  // only an automatic binding has parameters
  kUnknownParameter,
  kWrongType,  // the value or the call does not suit the parameter
  kUnknownDirection,
};

// What TravelTo refuses with when no route leads to the state. It is no enumerator, so that a `switch` which lists
// those of release 0.1.0 stays complete; no call of that release gives it.
inline constexpr Reason kNoRoute{14};

// In snake case, such as `no_transition`.
constexpr std::string_view ToString(Reason reason) {
  if (reason == kNoRoute) return "no_route";
  switch (reason) {
    case Reason::kNone: return "none";
    case Reason::kNoTransition: return "no_transition";
    case Reason::kAlreadyInState: return "already_in_state";
    case Reason::kNoAnimator: return "no_animator";
    case Reason::kNoGraph: return "no_graph";
    case Reason::kUnknownState: return "unknown_state";
    case Reason::kGraphAttached: return "graph_attached";
    case Reason::kUnknownClip: return "unknown_clip";
    case Reason::kNoClip: return "no_clip";
    case Reason::kBadValue: return "bad_value";
    case Reason::kManualGraph: return "manual_graph";
    case Reason::kUnknownParameter: return "unknown_parameter";
    case Reason::kWrongType: return "wrong_type";
    case Reason::kUnknownDirection: return "unknown_direction";
  }
  return {};
}

namespace detail {

// Apart, so that a caller who only asks whether it was done does not pay for the reason.
struct Outcome {
  bool done;
  Reason otherwise;
};

}  // namespace detail

// Converts to true if the call was carried out. A refused call has changed nothing.
class Result {
 public:
  constexpr Result(Reason reason = Reason::kNone) : outcome_{reason == Reason::kNone, reason} {}
  constexpr explicit Result(detail::Outcome outcome) : outcome_(outcome) {}

  constexpr operator bool() const { return ok(); }
  constexpr bool ok() const { return outcome_.done; }

  // kNone if it was carried out.
  constexpr Reason reason() const { return ok() ? Reason::kNone : outcome_.otherwise; }

  friend constexpr bool operator==(Result a, Result b) { return a.reason() == b.reason(); }

 private:
  detail::Outcome outcome_;
};

// What SetInputs made of a span. Each entity is a call of its own: one that was refused is unchanged, and the others
// have their inputs. As a Result, it is that of the first refusal.
class SpanResult : public Result {
 public:
  SpanResult() = default;

  std::size_t refused() const { return refused_; }              // how many were
  std::size_t first_refused() const { return first_refused_; }  // an index into the spans; 0 if none was

  // Counts a refusal at `index`, which is later than any before. For joining the results of several spans.
  void Add(Result result, std::size_t index) {
    if (result.ok() || refused_++ > 0) return;
    Result::operator=(result);
    first_refused_ = index;
  }

 private:
  std::size_t refused_ = 0;
  std::size_t first_refused_ = 0;
};

}  // namespace animgraph
