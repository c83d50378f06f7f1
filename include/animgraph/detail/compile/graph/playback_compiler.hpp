// Validates and compiles what a state plays, and how: its `animation`, `rate`, `frame` and `start`.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "animgraph/detail/compile/graph/condition_compiler.hpp"
#include "animgraph/detail/compile/graph/graph_data.hpp"

namespace animgraph::detail {

class PlaybackCompiler {
 public:
  // The graph must have its directions and its declared parameters.
  PlaybackCompiler(const GraphDefinition& definition, GraphData& graph, ConditionCompiler& conditions, NamePool& pool,
                   Reporter& reporter)
      : definition_(definition), graph_(graph), conditions_(conditions), pool_(pool), reporter_(reporter) {}

  // Fills in `state`, and gives its choices.
  std::vector<Choice> Add(const StateDefinition& given, State& state) {
    state.start = StartOf(given.start);
    if (given.rate) state.rate = RateOf(*given.rate);
    if (given.frame) state.frame = FrameOf(*given.frame);
    if (given.frame && (given.rate || given.start)) {
      reporter_.Error(DiagnosticCode::kBadValue, given.rate ? given.rate->parameter.at : given.start->at,
                      Join({"state ", Quote(given.name.value), " has a 'frame', which time does not move, so it cannot",
                            given.rate ? " have a 'rate'" : " have a 'start'"}));
    }
    graph_.has_rates = graph_.has_rates || given.rate;
    graph_.follows_numbers = graph_.follows_numbers || given.rate || given.frame;
    return ChoicesOf(given, state);
  }

  std::optional<StartPlace> StartOf(const std::optional<Located<StartPlace>>& given) {
    if (!given) return std::nullopt;
    if (const int* frame = std::get_if<int>(&given->value); frame != nullptr && *frame < 0)
      reporter_.Error(DiagnosticCode::kBadValue, given->at, "'start' cannot be negative; frames count from 0");
    graph_.draws = graph_.draws || given->value == StartPlace{StartRule::kRandom};
    return given->value;
  }

  // The condition of a choice or an entry, of which all in a list but the last have one. kNoIndex for none.
  Index ConditionInList(const Located<std::string>& condition, SourceLocation item_at, bool last,
                        std::string_view item) {
    const bool given = !Trim(condition.value).empty();
    const bool is_choice = item == "choice";
    const std::string user = Join({is_choice ? "a " : "an ", item});
    if (given && last) {
      reporter_.Error(DiagnosticCode::kBadValue, condition.at,
                      Join({"the last ", item, " counts when no other does, so it cannot have a 'condition'"}));
    } else if (!given && !last && !reporter_.IsUnread(condition.at)) {
      reporter_.Error(DiagnosticCode::kBadValue, item_at,
                      Join({"this ", item, " needs a 'condition'", is_choice ? " or a 'weight'" : "",
                            ", or no later one could ever count"}));
    } else if (given && HasDeclarations(condition.at, user + "'s 'condition'")) {
      NoteReader(condition.at, user + "'s 'condition'");
      return conditions_.AddPlain(condition, user);
    }
    return kNoIndex;
  }

  // Call once the parameters have their slots.
  void Link() {
    for (State& state : graph_.states) {
      if (state.rate) state.rate->word = graph_.logic.parameters[state.rate->parameter].slot.word;
      if (state.frame) state.frame->word = graph_.logic.parameters[state.frame->parameter].slot.word;
    }
  }

 private:
  std::vector<Choice> ChoicesOf(const StateDefinition& given, State& state) {
    const ChoiceDefinition single{given.animation};
    if (given.choices && !given.animation.value.empty()) {
      reporter_.Error(DiagnosticCode::kBadValue, given.animation.at,
                      Join({"state ", Quote(given.name.value), " has both 'animation' and 'choices'; keep one"}));
    }
    const std::span<const ChoiceDefinition> entries = given.choices ? *given.choices : std::span{&single, 1};
    state.weighted = !entries.empty() && entries.front().weight;
    state.blank = entries.empty();
    std::vector<Choice> choices;
    std::size_t variants = 0;
    for (const ChoiceDefinition& entry : entries) {
      CheckNotEmpty(entry.clip, given.choices ? "a choice's 'clip'" : "a state's 'animation'", reporter_);
      Choice& choice = choices.emplace_back(Choice{.clip = pool_.Keep(entry.clip.value),
                                                   .first_variant = static_cast<Index>(variants),
                                                   .at = entry.clip.at,
                                                   .condition_at = entry.condition.at});
      AddWeightOrCondition(entry, state.weighted, &entry == &entries.back(), choice);
      variants += AddNames(choice);
      if (all_variants_ + variants <= kMaxVariants) continue;
      if (all_variants_ <= kMaxVariants)
        reporter_.OverLimit(choice.at, "clips that a graph's states can spell", kMaxVariants, "kMaxVariants");
      all_variants_ = kMaxVariants + 1;
      return {};
    }
    all_variants_ += variants;
    state.variants = (std::max)(static_cast<Index>(variants), Index{1});
    state.swaps = state.follows && variants > (state.weighted ? entries.size() : 1);
    graph_.has_variants = graph_.has_variants || variants > 1;
    graph_.has_blanks = graph_.has_blanks || state.blank;
    graph_.draws = graph_.draws || state.weighted;
    return choices;
  }

  void AddWeightOrCondition(const ChoiceDefinition& entry, bool weighted, bool last, Choice& choice) {
    const bool conditional = !Trim(entry.condition.value).empty();
    const auto fail = [this](SourceLocation at, const char* message) {
      reporter_.Error(DiagnosticCode::kBadValue, at, message);
    };
    if (entry.weight.has_value() != weighted || (weighted && conditional)) {
      fail(conditional && weighted ? entry.condition.at : entry.clip.at,
           "either every choice of a state has a 'weight' and none a 'condition', or none has a 'weight'");
    } else if (weighted && entry.weight->value <= 0) {
      fail(entry.weight->at, "a 'weight' must be a whole number above 0");
    } else if (weighted) {
      choice.weight = static_cast<std::uint32_t>(entry.weight->value);
    } else {
      choice.condition = ConditionInList(entry.condition, entry.clip.at, last, "choice");
    }
  }

  // Gives the number of its variants, or more than kMaxVariants.
  std::size_t AddNames(Choice& choice) {
    std::size_t variants = 1;
    FillNames(choice.clip, [&](std::string_view name) -> std::optional<std::string_view> {
      if (name == "direction" && definition_.directions.empty()) {
        reporter_.Error(DiagnosticCode::kMissingKey, choice.at,
                        "'{direction}' needs a list of 'directions' in the graph");
      }
      const Index index = name == "direction" ? kNoIndex : graph_.logic.parameter_names.Find(name);
      std::vector<Index>& named = choice.named_parameters;
      if (index == kNoIndex || graph_.logic.parameters[index].values.empty()) return std::nullopt;
      if (std::find(named.begin(), named.end(), index) != named.end()) return std::nullopt;
      Parameter& parameter = graph_.logic.parameters[named.emplace_back(index)];
      parameter.names_clips = true;
      variants = (std::min)(variants * parameter.values.size(), kMaxVariants + 1);
      NoteReader(choice.at, Quote(Join({"{", name, "}"})));
      return std::nullopt;
    });
    return variants;
  }

  std::optional<RateRule> RateOf(const RateDefinition& given) {
    const auto bound = [this](const Located<double>& rate, std::string_view key) -> Rate {
      if (!IsNan(rate.value) && std::fabs(rate.value) <= kMaxRate)
        return static_cast<Rate>(RoundScaled(rate.value, kNormalRate));
      reporter_.Error(DiagnosticCode::kBadValue, rate.at,
                      Join({Quote(key), " is ", FormatNumber(rate.value), ", but must be from -16 to 16"}));
      return 0;
    };
    const std::size_t errors = reporter_.error_count();
    const RateRule rule{.parameter = FindNumber(given.parameter, "'rate'"),
                        .per = FloatOf(given.per, "per"),
                        .sign = given.abs ? 0 : kFloatSign,
                        .least = bound(given.min, "min"),
                        .most = bound(given.max, "max")};
    if (reporter_.error_count() == errors && given.min.value > given.max.value) {
      reporter_.Error(
          DiagnosticCode::kBadValue, given.max.at == SourceLocation{} ? given.min.at : given.max.at,
          Join({"'min' (", FormatNumber(given.min.value), ") is above 'max' (", FormatNumber(given.max.value), ")",
                given.min.value == 0 ? "; a rate that is always negative needs a 'min' too" : ""}));
    }
    if (!IsDivisor(rule.per)) reporter_.Error(DiagnosticCode::kBadValue, given.per.at, "'per' cannot be 0");
    return rule.parameter != kNoIndex ? std::optional{rule} : std::nullopt;
  }

  std::optional<FrameRule> FrameOf(const FramePickDefinition& given) {
    const float from = FloatOf(given.from, "from");
    const auto span = static_cast<float>(static_cast<double>(FloatOf(given.to, "to")) - static_cast<double>(from));
    if (!IsDivisor(span) && !reporter_.IsUnread(given.from.at))
      reporter_.Error(DiagnosticCode::kBadValue, given.to.at, "'from' and 'to' must differ");
    const Index parameter = FindNumber(given.parameter, "'frame'");
    return parameter != kNoIndex ? std::optional{FrameRule{parameter, 0, from, span}} : std::nullopt;
  }

  // Flush-to-zero would make a smaller one 0.
  static bool IsDivisor(float number) { return std::fabs(number) >= 0x1p-126F; }

  // The bound keeps a clip's frames times a span within a float.
  float FloatOf(const Located<double>& number, std::string_view key) {
    if (!IsNan(number.value) && std::fabs(number.value) <= 1e30) return std::bit_cast<float>(FloatBits(number.value));
    reporter_.Error(DiagnosticCode::kBadValue, number.at, Quote(key) + " must be from -1e30 to 1e30");
    return 1;
  }

  // kNoIndex after an error.
  Index FindNumber(const Located<std::string>& name, std::string_view reader) {
    if (!HasDeclarations(name.at, reader)) return kNoIndex;
    const NameTable& names = graph_.logic.parameter_names;
    const Index index = names.Find(name.value);
    if (index == kNoIndex) {
      reporter_.Unknown(DiagnosticCode::kUnknownParameter, name.at,
                        Join({reader, " reads ", Quote(name.value), ", which is not declared in 'parameters'"}),
                        name.value, names.names());
      return kNoIndex;
    }
    const Parameter& parameter = graph_.logic.parameters[index];
    if (!IsNumber(parameter.slot.type)) {
      reporter_.Error(DiagnosticCode::kWrongType, name.at,
                      Join({reader, " needs a float or an int, but ", Quote(name.value), " has type ",
                            ToString(parameter.slot.type)}));
      return kNoIndex;
    }
    NoteReader(name.at, reader);
    return index;
  }

  bool HasDeclarations(SourceLocation at, std::string_view reader) {
    if (definition_.parameters) return true;
    reporter_.Error(DiagnosticCode::kMissingKey, at,
                    Join({reader, " reads a parameter, so the graph must declare its 'parameters'"}));
    return false;
  }

  void NoteReader(SourceLocation at, std::string_view reader) {
    if (!graph_.first_reader) graph_.first_reader = {std::string{reader}, at};
  }

  const GraphDefinition& definition_;
  GraphData& graph_;
  ConditionCompiler& conditions_;
  NamePool& pool_;
  Reporter& reporter_;
  std::size_t all_variants_ = 0;
};

}  // namespace animgraph::detail
