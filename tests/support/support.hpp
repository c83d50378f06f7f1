// Short ways to load text and play scripts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/json.hpp"
#include "catch_shim.hpp"
#include "support/world.hpp"

namespace animgraph::test {

using Lines = std::vector<std::string>;

// The tests' JSON uses ' for " and ` for ', so that it fits in plain string literals.
std::string Json(std::string_view text);

// `text` with the first `from` replaced; it must be there.
std::string Edited(std::string_view text, std::string_view from, std::string_view to);

// Fails the test on errors.
void Load(AnimationManager& manager, std::string_view json);

// Each diagnostic as `line:column code`.
Lines Places(const Report& report);
Lines Codes(const Report& report);
Report Check(std::string_view json, const Limits& limits = {});

// The one diagnostic of `json` has this code, points at the last `token` in the text and mentions `words`.
void ExpectFault(std::string_view json, std::string_view code, std::string_view token, std::string_view words);

// Idle loops and leads to walk and swing; swing has a window, an event and a hand-over; death is terminal.
extern const std::string_view kHeroGraph;
extern const std::string_view kHeroBank;

// A bank `b` on a grid of 10 by 10 pixels, eight cells wide.
std::string BankOf(std::string_view clips);
// Frames of 0.1 s; `more` is further keys.
std::string ClipOf(std::string_view name, bool loop, int start, int end, std::string_view more = {});
// An automatic graph `g` that goes from `a` to `b` on the condition; `more` is further keys.
std::string GraphIf(std::string_view condition, std::string_view more = {});

Lines SplitLines(const std::string& text);
std::string ReadText(const std::filesystem::path& path);

// The trace of a script. `graph` and `bank` are file contents; either may be empty.
Lines PlayText(const std::string& graph, const std::string& bank, bool automatic, const std::string& script);
// The same for the tests' JSON, with `;` between script lines, and times without their trailing zeros.
Lines Trace(std::string_view graph, std::string_view bank, std::string script);

// A folder that is removed afterwards.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  std::string path() const;
  // Gives the file's path. `name` is UTF-8.
  std::string Write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

template <class SomeAnimator = Animator>
struct BasicRig {
  explicit BasicRig(std::size_t entities = 1) : world(entities) {}

  // Loads both and attaches them to every entity. Their ids must be `g` and `b`.
  BasicRig(std::string_view graph, std::string_view bank, std::size_t entities = 1) : world(entities) {
    if (!graph.empty()) Load(manager, graph);
    if (!bank.empty()) Load(manager, bank);
    for (const std::uint32_t entity : world.entities) {
      const Report report = system.Attach(entity, {.graph = graph.empty() ? "" : "g", .bank = bank.empty() ? "" : "b"});
      INFO(report.ToString());
      REQUIRE(report.ok());
    }
  }

  // Updates, and gives the events as `kind name`.
  Lines Step(double seconds) {
    system.Update(seconds);
    Lines lines;
    for (const auto& event : system.Events()) lines.push_back(detail::Join({ToString(event.kind), " ", event.name}));
    return lines;
  }

  BasicWorld<SomeAnimator> world;
  AnimationManager manager;
  AnimationSystem<BasicWorld<SomeAnimator>> system{world, manager};
};

using World = BasicWorld<Animator>;
using System = AnimationSystem<World>;
using Rig = BasicRig<>;

// Of this thread, since it started.
std::size_t AllocationCount();
std::ptrdiff_t LiveBytes();

}  // namespace animgraph::test
