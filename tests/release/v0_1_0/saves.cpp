// Saves and checksums of an entity in many situations, against records/saves.txt.
#include <animgraph/animgraph.hpp>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "records.hpp"
#include "stage.hpp"

namespace release::saves {
using namespace animgraph;

// Steps that lead entity 0 into a situation. Each must be accepted.
class Scene : public Stage {
 public:
  Scene& Attach(const BindOptions& options) { return Accept(system.Attach(0, options).ok()); }
  Scene& Hero() { return Attach({"hero_fsm", "hero"}); }
  Scene& Guard() { return Attach({"guard_fsm", "hero"}); }
  Scene& Walking() { return Hero().Set("speed", 2.5).Wait(0.137); }
  Scene& Jabbing() { return Hero().Fire("attack").Wait(0.125); }

  Scene& Wait(double seconds) { return Accept(!system.Update(seconds).clamped); }
  Scene& Set(const char* name, auto value) { return Accept(system.SetParameter(0, name, value)); }
  Scene& Fire(const char* name) { return Accept(system.Fire(0, name)); }
  Scene& To(const char* state) { return Accept(system.TransitionToState(0, state)); }
  Scene& Force(const char* state) { return Accept(system.ForceState(0, state)); }
  Scene& Face(const char* direction) { return Accept(system.SetDirection(0, direction)); }
  Scene& Play(const char* clip) { return Accept(system.PlayAnimation(0, clip)); }
  Scene& Speed(double speed) { return Accept(system.SetPlaybackSpeed(0, speed)); }
  Scene& Seek(double seconds) { return Accept(system.Seek(0, seconds)); }
  Scene& Skin(const char* bank) { return Accept(system.SetBank(0, bank).ok()); }
  Scene& Pause() { return Accept(system.PauseAnimation(0)); }
  Scene& Stop() { return Accept(system.StopAnimation(0)); }
  Scene& Resume() { return Accept(system.ResumeAnimation(0)); }
  Scene& Detach() { return Accept(system.DetachGraph(0)); }
  Scene& Reattach() { return Accept(system.ReattachGraph(0)); }
  Scene& Complete() { return Accept(system.NotifyAnimationComplete(0)); }
  Scene& Reset() { return Accept(system.Reset(0)); }
  Scene& Release() { return Accept(system.Release(0)); }

  Scene& Revise(const std::string& file) {
    ReloadRevised(manager, file);
    revised_files.push_back(file);
    return *this;
  }

  // The events of some updates and calls, and the checksum after each group. Calls may be refused here.
  std::string PlayOn() {
    std::string trace;
    const auto update = [&](double seconds) {
      system.Update(seconds);
      trace.append("[").append(TraceOf(system.Events())).append("] ");
    };
    system.DiscardEvents();
    for (const double seconds : {0.0, 0.016667, 0.09, 0.31}) update(seconds);
    trace.append(Hex(system.Checksum(0))).append(" ");
    system.ResumeAnimation(0);
    update(0.21);
    system.ReattachGraph(0);
    system.SetPlaybackSpeed(0, 1);
    system.Fire(0, "attack");
    update(0.45);
    return trace + Hex(system.Checksum(0));
  }

  std::vector<std::string> revised_files;

 private:
  Scene& Accept(bool is_accepted) {
    CHECK(is_accepted);
    return *this;
  }
};

struct Situation {
  std::string name;
  void (*reach)(Scene&);
};

constexpr const char* kGraphFile = "hero_animgraph.json";
constexpr const char* kBankFile = "hero_animbank.json";

static std::vector<Situation> Situations() {
  return {
      {"unattached", [](Scene& s) { s.Wait(0.1); }},
      {"released", [](Scene& s) { s.Walking().Release(); }},
      {"just attached", [](Scene& s) { s.Hero(); }},
      {"first update", [](Scene& s) { s.Hero().Wait(0); }},
      {"mid-frame", [](Scene& s) { s.Walking(); }},
      {"on a boundary", [](Scene& s) { s.Hero().Wait(0.2); }},
      {"at the end of a loop", [](Scene& s) { s.Hero().Wait(0.4); }},
      {"later in a sequence", [](Scene& s) { s.Hero().Set("speed", -7).Wait(0.31); }},
      {"holding", [](Scene& s) { s.Hero().Set("stance", "low").Wait(0.5); }},
      {"holding for twenty minutes", [](Scene& s) { s.Hero().Set("health", 0).Speed(64).Wait(10).Wait(10); }},
      {"handed over", [](Scene& s) { s.Hero().To("cheer").Wait(0.3); }},
      {"paused", [](Scene& s) { s.Walking().Pause().Wait(1); }},
      {"paused in a window", [](Scene& s) { s.Jabbing().Pause(); }},
      {"requested while paused", [](Scene& s) { s.Hero().Pause().To("cheer").Wait(0.1); }},
      {"stopped", [](Scene& s) { s.Jabbing().Stop().Wait(1); }},
      {"stopped and paused", [](Scene& s) { s.Walking().Stop().Pause(); }},
      {"resumed after a stop", [](Scene& s) { s.Jabbing().Stop().Resume(); }},
      {"detached", [](Scene& s) { s.Jabbing().Detach().Wait(0.02); }},
      {"detached with values set", [](Scene& s) { s.Walking().Detach().Set("speed", 9).Face("w"); }},
      {"detached, playing a sequence", [](Scene& s) { s.Hero().Detach().Play("bow").Wait(0.37); }},
      {"just reattached", [](Scene& s) { s.Walking().Detach().Play("death").Wait(1).Reattach(); }},
      {"just requested", [](Scene& s) { s.Guard().Wait(0.3).To("jab"); }},
      {"just requested twice", [](Scene& s) { s.Guard().Wait(0.3).To("walk").To("idle"); }},
      {"just requested from a window", [](Scene& s) { s.Jabbing().To("idle"); }},
      {"just requested while holding", [](Scene& s) { s.Guard().To("jab").Wait(1).To("idle"); }},
      {"just forced", [](Scene& s) { s.Walking().Force("cross"); }},
      {"just reset", [](Scene& s) { s.Walking().Face("w").Speed(3).Fire("attack").Reset(); }},
      {"just set a parameter", [](Scene& s) { s.Hero().Wait(0.05).Set("speed", 1); }},
      {"buffer just fired", [](Scene& s) { s.Hero().Wait(0.05).Fire("attack"); }},
      {"buffer running", [](Scene& s) { s.Walking().Fire("attack").Wait(0.04); }},
      {"buffer fired again", [](Scene& s) { s.Walking().Fire("attack").Wait(0.1).Fire("attack").Wait(0.01); }},
      {"buffer about to run out", [](Scene& s) { s.Walking().Fire("attack").Wait(0.149999); }},
      {"buffer run out", [](Scene& s) { s.Walking().Fire("attack").Wait(0.15); }},
      {"buffer across a condition", [](Scene& s) { s.Walking().Fire("attack").Wait(0.04).Set("speed", 8).Wait(0.03); }},
      {"buffer across a request", [](Scene& s) { s.Walking().Fire("attack").Wait(0.04).To("idle"); }},
      {"buffer across a request and an update",
       [](Scene& s) { s.Walking().Fire("attack").Wait(0.04).To("hurt").Wait(0.05); }},
      {"buffer consumed after a hand-over",
       [](Scene& s) { s.Hero().Force("cheer").Wait(0.25).Fire("attack").Fire("hit").Wait(0.13); }},
      {"buffer across a change of clip",
       [](Scene& s) { s.Hero().Set("speed", 8).Wait(0.05).Fire("attack").Wait(0.08); }},
      {"buffer before its window", [](Scene& s) { s.Hero().Fire("attack").Wait(0.02).Fire("attack").Wait(0.03); }},
      {"buffer while paused", [](Scene& s) { s.Walking().Fire("attack").Wait(0.04).Pause().Wait(1); }},
      {"buffer across a stop", [](Scene& s) { s.Walking().Fire("attack").Wait(0.04).Stop(); }},
      {"buffer across a seek", [](Scene& s) { s.Walking().Fire("attack").Wait(0.04).Seek(0.33); }},
      {"buffer while holding", [](Scene& s) { s.Hero().Set("stance", "low").Wait(0.5).Fire("attack").Wait(0.06); }},
      {"buffer at an odd speed", [](Scene& s) { s.Walking().Speed(0.333).Fire("attack").Wait(0.100001); }},
      {"momentary trigger fired", [](Scene& s) { s.Walking().Fire("hit"); }},
      {"momentary trigger while paused", [](Scene& s) { s.Walking().Pause().Fire("hit").Wait(0.1); }},
      {"two open windows", [](Scene& s) { s.Jabbing(); }},
      {"one open window", [](Scene& s) { s.Jabbing().Wait(0.1); }},
      {"sought into a window", [](Scene& s) { s.Guard().To("jab").Seek(0.15); }},
      {"sought past the end", [](Scene& s) { s.Jabbing().Seek(5); }},
      {"turned", [](Scene& s) { s.Walking().Face("w"); }},
      {"turn waiting", [](Scene& s) { s.Walking().Face("n").Wait(0.05); }},
      {"turn waited for, then a request", [](Scene& s) { s.Walking().Face("n").To("run").To("walk"); }},
      {"resting in a cycle", [](Scene& s) { s.Hero().Set("dizzy", true).Wait(0.05); }},
      {"woken from a cycle", [](Scene& s) { s.Hero().Set("dizzy", true).Wait(0.05).Set("dizzy", false); }},
      {"timer about to fire", [](Scene& s) { s.Hero().Wait(1.499999); }},
      {"timer fired", [](Scene& s) { s.Hero().Wait(1.5); }},
      {"string that no condition names",
       [](Scene& s) { s.Hero().Set("stance", "a stance with a long name").Wait(0.1); }},
      {"empty string", [](Scene& s) { s.Hero().Set("stance", ""); }},
      {"negative zero", [](Scene& s) { s.Hero().Set("speed", -0.0F).Set("health", 2.5); }},
      {"extreme numbers",
       [](Scene& s) {
         s.Hero()
             .Set("speed", std::numeric_limits<float>::infinity())
             .Set("health", std::numeric_limits<float>::denorm_min())
             .Wait(0.01);
       }},
      {"speed 0", [](Scene& s) { s.Walking().Speed(0).Wait(1); }},
      {"speed 0.001", [](Scene& s) { s.Walking().Speed(0.001).Wait(0.000777); }},
      {"speed 1.001", [](Scene& s) { s.Walking().Speed(1.001).Wait(0.333333); }},
      {"speed 64", [](Scene& s) { s.Walking().Speed(64).Wait(0.016667); }},
      {"manual graph", [](Scene& s) { s.Guard().To("walk").Wait(0.55); }},
      {"manual graph made automatic",
       [](Scene& s) {
         s.Attach({"guard_fsm", "hero", true}).Set("speed", 3).Wait(0.15);
       }},
      {"bank only, no clip", [](Scene& s) { s.Attach({.bank = "hero"}).Wait(0.1); }},
      {"bank only, just played", [](Scene& s) { s.Attach({.bank = "hero"}).Play("jab"); }},
      {"bank only, in a sequence", [](Scene& s) { s.Attach({.bank = "hero"}).Play("run_start").Wait(0.2); }},
      {"bank only, holding", [](Scene& s) { s.Attach({.bank = "hero"}).Play("death").Wait(2); }},
      {"graph only", [](Scene& s) { s.Attach({.graph = "hero_fsm"}).Face("n").Wait(1.2); }},
      {"graph only, complete", [](Scene& s) { s.Attach({.graph = "hero_fsm"}).Fire("attack").Wait(0.1).Complete(); }},
      {"graph only, manual", [](Scene& s) { s.Attach({.graph = "guard_fsm"}).To("walk").Wait(3); }},
      {"new skin with fewer frames", [](Scene& s) { s.Walking().Wait(0.25).Skin("ghost"); }},
      {"new skin with other windows", [](Scene& s) { s.Jabbing().Skin("ghost").Wait(0.01); }},
      {"bank reloaded, not yet updated", [](Scene& s) { s.Walking().Wait(0.25).Revise(kBankFile); }},
      {"bank reloaded in a window", [](Scene& s) { s.Jabbing().Revise(kBankFile).Wait(0.01); }},
      {"graph reloaded, not yet updated",
       [](Scene& s) { s.Walking().Face("w").Fire("attack").Wait(0.04).Revise(kGraphFile); }},
      {"graph reloaded without the state",
       [](Scene& s) { s.Hero().Set("stance", "low").Wait(0.5).Revise(kGraphFile).Wait(0.05); }},
      {"both reloaded", [](Scene& s) { s.Walking().Face("n").Revise(kGraphFile).Revise(kBankFile).Wait(0.2); }},
  };
}

static std::string TextOfBytes(const std::vector<std::byte>& bytes) {
  std::string text;
  for (const std::byte byte : bytes) text += Hex(std::to_integer<std::uint64_t>(byte), 2);
  return text;
}

static std::vector<std::byte> BytesOfText(const std::string& text) {
  std::vector<std::byte> bytes;
  for (std::size_t at = 0; at < text.size(); at += 2)
    bytes.push_back(static_cast<std::byte>(std::stoi(text.substr(at, 2), nullptr, 16)));
  return bytes;
}

RELEASE_TEST(SituationsReplayAndRestoreAsRecorded) {
  std::map<std::string, std::string> records = ReadRecords("saves.txt");
  REQUIRE(records.size() == 3 * Situations().size());
  for (const Situation& situation : Situations()) {
    const auto check = [&](const char* field, const std::string& actual) {
      const std::string key = situation.name + field;
      const std::string label = key + ": ";
      CHECK_TEXT(label + actual, label + records[key]);
    };
    Scene replayed;
    situation.reach(replayed);
    check("/save", TextOfBytes(replayed.system.Save(0)));
    check("/checksum", Hex(replayed.system.Checksum(0)));
    check("/played on", replayed.PlayOn());

    Scene restored;
    for (const std::string& file : replayed.revised_files) restored.Revise(file);
    restored.Attach({"guard_fsm", "ghost"}).Wait(0.3);  // overwritten; it also changes the order of the binds
    CHECK_TEXT(CodesOf(restored.system.Restore(0, BytesOfText(records[situation.name + "/save"]))), "");
    CHECK(restored.manager.IsValid(restored.world.animators[0]));
    check("/save", TextOfBytes(restored.system.Save(0)));
    check("/checksum", Hex(restored.system.Checksum(0)));
    check("/played on", restored.PlayOn());
  }
}

RELEASE_TEST(AnOldSaveMeetsChangedData) {
  std::map<std::string, std::string> records = ReadRecords("saves.txt");
  Scene scene;
  scene.Revise(kGraphFile).Revise(kBankFile);
  CHECK_TEXT(CodesOf(scene.system.Restore(0, BytesOfText(records["turned/save"]))), "");
  CHECK(scene.system.CurrentAnimationName(0) == "walk_w" && scene.system.CurrentFrame(0) == 1);
  CHECK(scene.system.GetParameter(0, "speed") == ParameterValue{2.5F});
  CHECK_TEXT(CodesOf(scene.system.Restore(0, BytesOfText(records["holding/save"]))), "warning unknown-state");
  CHECK(scene.system.CurrentStateName(0) == "idle" && scene.manager.UnloadBank("hero"));
  CHECK_TEXT(CodesOf(scene.system.Restore(0, BytesOfText(records["turned/save"]))), "error unknown-bank");
}

}  // namespace release::saves

std::string release::RecordSaves() {
  std::string text;
  for (const saves::Situation& situation : saves::Situations()) {
    const auto add = [&](const char* field, const std::string& value) {
      text.append(situation.name).append(field).append(": ").append(value).append("\n");
    };
    saves::Scene replayed;
    situation.reach(replayed);
    add("/save", saves::TextOfBytes(replayed.system.Save(0)));
    add("/checksum", Hex(replayed.system.Checksum(0)));
    add("/played on", replayed.PlayOn());
  }
  return text;
}
