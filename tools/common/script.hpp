// The scripts that `animgraph run` plays: one call or step on each line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "animgraph/report.hpp"

namespace animgraph::tools {

enum class Verb : std::uint8_t {
  kTo,
  kEnsure,
  kForce,
  kTravel,
  kPlay,
  kReplay,
  kSeek,
  kFrame,
  kSeed,
  kSet,
  kFire,
  kClear,
  kFace,
  kSpeed,
  kComplete,
  kPause,
  kResume,
  kStop,
  kReset,
  kDetach,
  kReattach,
  kStep,
  kShow,
  kWhy,
};

struct ScriptLine {
  Verb verb{};
  std::string name{};                               // of a state, clip, parameter or direction
  double number = 0;                                // seconds, a speed, a frame or a seed
  std::uint64_t repeat = 1;                         // of a step
  std::variant<bool, double, std::string> value{};  // for `set`
};

struct Script {
  std::vector<ScriptLine> lines;
  Report report;  // play it only if this is ok
};

Script ParseScript(std::string_view bytes, std::string name);

// A line for each verb, for `--help`.
std::string DescribeVerbs();

}  // namespace animgraph::tools
