// The definitions of system/mistakes.hpp.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/play/setters.hpp"
#include "animgraph/detail/system/mistakes.hpp"

namespace animgraph::detail {

// A hashed name keeps no text. A short one is its own key, and a long one can be told only if something loaded has it.
inline std::string NameGiven(const Registry& registry, const CallSite& site) {
  if (!site.hashed) return std::string{site.text};
  const std::string_view loaded = registry.pool.Find(*site.hashed);
  return loaded.empty() ? ShortNameOf<std::string>(site.hashed->key()) : std::string{loaded};
}

ANIMGRAPH_DETAIL_COMPILED bool NamesNothing(const Registry& registry, const CallSite& site) {
  const HashedName name = site.hashed.value_or(HashedName{site.text});
  return registry.pool.Find(name).empty() && name != kCompleteName && name != kStateTimeName;
}

// What the queries of parameters, windows, boxes and curves could have been asked for.
inline std::vector<std::string_view> ReadableNames(const BindingData& binding) {
  const BankData& bank = *binding.bank;
  NameTable names = bank.windows;
  for (const Parameter& parameter : binding.automaton->parameters) names.Add(parameter.slot.name);
  for (const FrameInfo& info : bank.infos) {
    for (const Box& box : bank.boxes[info.boxes]) names.Add(box.name);
  }
  for (const ClipExtras& extras : bank.extras) {
    for (const ClipCurve& curve : extras.curves) names.Add(curve.name);
  }
  return names.names();
}

class MistakeDescriber {
 public:
  MistakeDescriber(const BindingData& binding, const CallSite& site, std::string_view name)
      : binding_(binding), site_(site), name_(name) {}

  std::string Cause(Reason reason) const {
    const GraphData* const graph = binding_.graph;
    if (site_.is_query) {
      if (reason != Reason::kUnknownState) return Unknown(ReadableNames(binding_));
      return graph != nullptr ? Unknown(graph->state_names.names()) : Unknown({});
    }
    if (binding_.number == 0) return "the entity has no animator, or it is not attached";
    switch (reason) {
      case Reason::kNoGraph: return graph == nullptr ? "the entity has only a bank" : Graph() + " is detached";
      case Reason::kGraphAttached: return Graph() + " decides what plays; call DetachGraph first";
      case Reason::kManualGraph: return Graph() + " is not automatic, so it has no parameters";
      case Reason::kNoClip: return "no clip is playing";
      case Reason::kUnknownClip: return Lacks("the entity's bank", "clip", binding_.bank->clip_names.names());
      case Reason::kUnknownState: return Lacks(Graph(), "state", graph->state_names.names());
      case Reason::kUnknownDirection:
        return site_.has_name ? Lacks(Graph(), "direction", graph->directions.names())
                              : Graph() + " has no directions with names such as 'left', 'up' or 'ne'";
      case Reason::kUnknownParameter: return Lacks(Graph(), "parameter", graph->logic.parameter_names.names());
      case Reason::kWrongType: return WrongType();
      default: return DescribeBadValue();
    }
  }

 private:
  static constexpr std::string_view kUnreadable = "nothing that is loaded has this hashed name; pass text to see it";

  bool IsUnreadable() const { return site_.hashed && name_.empty(); }
  std::string Graph() const { return "graph " + Quote(binding_.graph->id); }
  const Parameter* parameter() const { return FindParameter(binding_, name_).parameter; }

  std::string Unknown(std::span<const std::string_view> known) const {
    return IsUnreadable() ? std::string{kUnreadable} : "nothing that is loaded has this name" + Suggest(name_, known);
  }

  std::string Lacks(std::string_view owner, std::string_view kind, std::span<const std::string_view> known) const {
    if (site_.by_id && name_.empty()) return "this id names nothing; the look-up that made it had failed";
    if (site_.by_id && std::find(known.begin(), known.end(), name_) != known.end())
      return Join({"this id belongs to another graph or manager than the entity's ", owner});
    return IsUnreadable() ? std::string{kUnreadable} : Join({owner, " has no such ", kind, Suggest(name_, known)});
  }

  std::string WrongType() const {
    if (parameter() == nullptr) return "it is built in, and cannot be set";
    const ParameterType type = parameter()->slot.type;
    if (type == ParameterType::kWindow) return "it is a window, which follows the clip and cannot be set";
    return Join({"in ", Graph(), " it has type ", ToString(type), type == ParameterType::kTrigger ? "; use Fire" : ""});
  }

  std::string DescribeBadValue() const {
    if (parameter() == nullptr) return "the value is NaN or out of range";
    if (parameter()->slot.type != ParameterType::kString) return "the value is NaN";
    std::string values;
    for (const std::string_view value : parameter()->ValueTexts())
      values += (values.empty() ? "" : ", ") + Quote(value);
    return "the text is not among its 'values': " + values;
  }

  const BindingData& binding_;
  const CallSite& site_;
  std::string_view name_;
};

ANIMGRAPH_DETAIL_COMPILED MistakeText DescribeMistake(const Registry& registry, const BindingData& binding,
                                                      const CallSite& site, Reason reason) {
  std::string name = NameGiven(registry, site);
  const std::string cause = MistakeDescriber{binding, site, name}.Cause(reason);
  std::string message =
      Join({site.call, name.empty() ? "" : " of " + Quote(name), ": ", cause, " [", ToString(reason), "]"});
  return {std::move(name), std::move(message)};
}

}  // namespace animgraph::detail
