#include "common/script.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <optional>
#include <span>
#include <utility>

#include "animgraph/messages.hpp"
#include "animgraph/time.hpp"
#include "common/text.hpp"

namespace animgraph::tools {
namespace {

enum class Takes : std::uint8_t { kNothing, kName, kNumber, kWhole, kNameAndValue, kStep };

struct VerbSyntax {
  Verb verb;
  Takes takes;
  std::string_view usage;
  std::string_view meaning;

  std::string_view word() const { return usage.substr(0, usage.find(' ')); }
};

constexpr auto kVerbs = std::to_array<VerbSyntax>({
    {Verb::kStep, Takes::kStep, "step SECONDS [xN]", "one update, or N"},
    {Verb::kShow, Takes::kNothing, "show", "print the state, clip and frame"},
    {Verb::kWhy, Takes::kNothing, "why", "print each way out of the state, and what blocks it"},
    {Verb::kTo, Takes::kName, "to STATE", "TransitionToState"},
    {Verb::kEnsure, Takes::kName, "ensure STATE", "EnsureState"},
    {Verb::kForce, Takes::kName, "force STATE", "ForceState"},
    {Verb::kTravel, Takes::kName, "travel STATE", "TravelTo"},
    {Verb::kSet, Takes::kNameAndValue, "set PARAMETER VALUE", "SetParameter: true, false, a number or a string"},
    {Verb::kFire, Takes::kName, "fire TRIGGER", "Fire"},
    {Verb::kClear, Takes::kName, "clear TRIGGER", "ClearTrigger"},
    {Verb::kFace, Takes::kName, "face DIRECTION", "SetDirection"},
    {Verb::kPlay, Takes::kName, "play CLIP", "PlayAnimation"},
    {Verb::kReplay, Takes::kName, "replay CLIP", "PlayAnimation with restart"},
    {Verb::kSeek, Takes::kNumber, "seek SECONDS", "Seek"},
    {Verb::kFrame, Takes::kWhole, "frame NUMBER", "SeekFrame"},
    {Verb::kSeed, Takes::kWhole, "seed NUMBER", "SetSeed; it is 0 at first"},
    {Verb::kSpeed, Takes::kNumber, "speed FACTOR", "SetPlaybackSpeed"},
    {Verb::kPause, Takes::kNothing, "pause", "PauseAnimation"},
    {Verb::kResume, Takes::kNothing, "resume", "ResumeAnimation"},
    {Verb::kStop, Takes::kNothing, "stop", "StopAnimation"},
    {Verb::kComplete, Takes::kNothing, "complete", "NotifyAnimationComplete"},
    {Verb::kReset, Takes::kNothing, "reset", "Reset"},
    {Verb::kDetach, Takes::kNothing, "detach", "DetachGraph"},
    {Verb::kReattach, Takes::kNothing, "reattach", "ReattachGraph"},
});

struct ScriptWord {
  std::string_view text;
  bool quoted = false;
};

// `nan` and `inf` count, so that a script can show how the library takes them.
std::optional<double> NumberOf(const ScriptWord& word) {
  if (word.quoted) return std::nullopt;
  if (word.text == "nan") return std::numeric_limits<double>::quiet_NaN();
  if (word.text == "inf" || word.text == "-inf") return word.text == "inf" ? HUGE_VAL : -HUGE_VAL;
  const std::string text{word.text};
  if (text.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;  // strtod takes more
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  return *end == '\0' ? std::optional{number} : std::nullopt;
}

class ScriptParser {
 public:
  explicit ScriptParser(const SourceText& source) : source_(source) {}

  Script Parse() {
    std::vector<ScriptLine> lines;
    for (std::string_view rest = source_.text(); !rest.empty() && !faults_.IsFull(Severity::kError);) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
      if (const std::vector<ScriptWord> words = Split(line); !words.empty()) lines.push_back(ParseLine(words));
    }
    return {std::move(lines), faults_.Build()};
  }

 private:
  // `part` lies in the script's text.
  void Note(Severity severity, std::string_view part, std::string message) {
    const SourcePlace place = source_.PlaceAt(static_cast<std::size_t>(part.data() - source_.text().data()));
    faults_.Add(severity, DiagnosticCode::kScript, place, std::move(message));
  }
  void Fail(std::string_view part, std::string message) { Note(Severity::kError, part, std::move(message)); }

  std::vector<ScriptWord> Split(std::string_view line) {
    std::vector<ScriptWord> words;
    while (true) {
      line.remove_prefix(std::min(line.find_first_not_of(" \t\r\v\f"), line.size()));
      if (line.empty() || line.front() == '#') return words;
      const bool quoted = line.front() == '"';
      const std::size_t end = quoted ? line.find('"', 1) : std::min(line.find_first_of(" \t\r\v\f#"), line.size());
      if (end == std::string_view::npos) {
        Fail(line, "this quote is never closed");
        return {};
      }
      words.push_back({quoted ? line.substr(1, end - 1) : line.substr(0, end), quoted});
      line.remove_prefix(quoted ? end + 1 : end);
    }
  }

  const VerbSyntax* FindVerb(std::string_view word) {
    std::vector<std::string_view> known;
    for (const VerbSyntax& syntax : kVerbs) {
      if (known.emplace_back(syntax.word()) == word) return &syntax;
    }
    const std::string hint = SuggestName(word, known);
    Fail(word,
         Concat("unknown command ", QuoteName(word), hint.empty() ? "; 'animgraph run --help' lists them" : hint));
    return nullptr;
  }

  ScriptLine ParseLine(std::span<const ScriptWord> words) {
    const VerbSyntax* syntax = FindVerb(words[0].text);
    if (syntax == nullptr) return {};
    const Takes takes = syntax->takes;
    const std::size_t least = takes == Takes::kNothing ? 1 : takes == Takes::kNameAndValue ? 3 : 2;
    const std::size_t most = takes == Takes::kStep ? 3 : least;
    if (words.size() < least || words.size() > most) {
      const bool surplus = words.size() > most;
      Fail(words[surplus ? most : 0].text,
           Concat(surplus ? "too many words" : "a word is missing", "; write '", syntax->usage, "'",
                  surplus && takes == Takes::kName ? ", with a name that has spaces in double quotes" : ""));
      return {};
    }
    ScriptLine line{.verb = syntax->verb};
    if (takes == Takes::kName || takes == Takes::kNameAndValue) line.name = words[1].text;
    if (takes == Takes::kNumber || takes == Takes::kStep) line.number = ParseNumber(words[1]);
    if (takes == Takes::kWhole) line.number = ParseWhole(words[1], syntax->verb == Verb::kSeed);
    if (takes == Takes::kNameAndValue) line.value = ParseValue(words[2]);
    if (takes == Takes::kStep) WarnOfOddStep(words[1], line.number);
    if (takes == Takes::kStep && words.size() == 3) line.repeat = ParseRepeat(words[2].text);
    return line;
  }

  double ParseNumber(const ScriptWord& word) {
    const std::optional<double> number = NumberOf(word);
    if (!number) Fail(word.text, "expected a number such as 0.5, but found " + QuoteName(word.text));
    return number.value_or(0);
  }

  // Any frame may be asked for, so that a script can show how the library refuses it.
  double ParseWhole(const ScriptWord& word, bool is_seed) {
    const std::optional<double> number = NumberOf(word);
    if (number && *number == std::floor(*number) && (!is_seed || (*number >= 0 && *number <= UINT32_MAX)))
      return is_seed ? *number : std::clamp<double>(*number, INT32_MIN, INT32_MAX);
    Fail(word.text, Concat("expected a whole number", is_seed ? " from 0 to 4294967295" : "", ", but found ",
                           QuoteName(word.text)));
    return 0;
  }

  static std::variant<bool, double, std::string> ParseValue(const ScriptWord& word) {
    if (!word.quoted && (word.text == "true" || word.text == "false")) return word.text == "true";
    if (const std::optional<double> number = NumberOf(word)) return *number;
    return std::string{word.text};
  }

  std::uint64_t ParseRepeat(std::string_view word) {
    constexpr std::size_t kMostDigits = 9;
    if (word.starts_with('x') && word.size() > 1 && word.size() <= 1 + kMostDigits &&
        word.find_first_not_of("0123456789", 1) == std::string_view::npos) {
      return std::stoull(std::string{word.substr(1)});
    }
    Fail(word, "expected a count such as 'x60', of at most 9 digits, but found " + QuoteName(word));
    return 0;
  }

  void WarnOfOddStep(const ScriptWord& word, double seconds) {
    constexpr std::chrono::duration<double> kRoundsAboveMaxStep = kMaxStep + std::chrono::nanoseconds{500};
    if (!(seconds >= 0)) Note(Severity::kWarning, word.text, "this step counts as 0 s");
    if (seconds >= kRoundsAboveMaxStep.count())
      Note(Severity::kWarning, word.text, "this step counts as 10 s, the most that one update takes");
  }

  const SourceText& source_;
  ReportBuilder faults_;
};

}  // namespace

Script ParseScript(std::string_view bytes, std::string name) {
  const SourceText source{bytes, std::move(name)};
  return source.report().ok() ? ScriptParser{source}.Parse() : Script{{}, source.report()};
}

std::string DescribeVerbs() {
  constexpr std::size_t kColumn = 28;
  std::string text;
  for (const VerbSyntax& syntax : kVerbs) {
    text += Concat("  ", syntax.usage, std::string(kColumn - syntax.usage.size(), ' '), syntax.meaning, "\n");
  }
  return text;
}

}  // namespace animgraph::tools
