#include "common/script_player.hpp"

#include <chrono>
#include <ostream>
#include <span>
#include <string>

#include "animgraph/animgraph.hpp"
#include "animgraph/messages.hpp"
#include "common/lone_actor.hpp"

namespace animgraph::tools {
namespace {

std::string OrDash(std::string_view name) { return name.empty() ? "-" : Printable(name); }

class ScriptPlayer {
 public:
  ScriptPlayer(AnimationManager& manager, const Binding& binding, std::ostream& trace)
      : system_(actor_, manager), trace_(trace) {
    system_.Attach(kEntity, binding);
    PrintEvents(system_.PendingEvents());
  }

  void Play(const ScriptLine& line) {
    const Result result = Run(line);
    PrintEvents(system_.PendingEvents());
    if (!result) Line(now_) << "refused " << ToString(result.reason()) << '\n';
  }

 private:
  Result Run(const ScriptLine& line) {
    switch (line.verb) {
      case Verb::kTo: return system_.TransitionToState(kEntity, line.name);
      case Verb::kEnsure: return system_.EnsureState(kEntity, line.name);
      case Verb::kForce: return system_.ForceState(kEntity, line.name);
      case Verb::kTravel: return system_.TravelTo(kEntity, line.name);
      case Verb::kPlay: return system_.PlayAnimation(kEntity, line.name);
      case Verb::kReplay: return system_.PlayAnimation(kEntity, line.name, true);
      case Verb::kSeek: return system_.Seek(kEntity, line.number);
      case Verb::kFrame: return system_.SeekFrame(kEntity, static_cast<int>(line.number));
      case Verb::kSeed: return system_.SetSeed(kEntity, static_cast<std::uint32_t>(line.number));
      case Verb::kSet:
        return std::visit([&](const auto& value) { return system_.SetParameter(kEntity, line.name, value); },
                          line.value);
      case Verb::kFire: return system_.Fire(kEntity, line.name);
      case Verb::kClear: return system_.ClearTrigger(kEntity, line.name);
      case Verb::kFace: return system_.SetDirection(kEntity, line.name);
      case Verb::kSpeed: return system_.SetPlaybackSpeed(kEntity, line.number);
      case Verb::kComplete: return system_.NotifyAnimationComplete(kEntity);
      case Verb::kPause: return system_.PauseAnimation(kEntity);
      case Verb::kResume: return system_.ResumeAnimation(kEntity);
      case Verb::kStop: return system_.StopAnimation(kEntity);
      case Verb::kReset: return system_.Reset(kEntity);
      case Verb::kDetach: return system_.DetachGraph(kEntity);
      case Verb::kReattach: return system_.ReattachGraph(kEntity);
      case Verb::kStep: Advance(line); break;
      case Verb::kShow: Show(); break;
      case Verb::kWhy: Line(now_) << "why " << system_.Explain(kEntity).ToString(); break;
    }
    return {};
  }

  void Advance(const ScriptLine& line) {
    for (std::uint64_t i = 0; i < line.repeat && trace_; ++i) {
      const Step step = system_.Update(line.number);
      PrintEvents(system_.Events());
      now_ += step.dt;
    }
  }

  void Show() {
    Line(now_) << "show state=" << OrDash(system_.CurrentStateName(kEntity))
               << " clip=" << OrDash(system_.CurrentAnimationName(kEntity));
    if (const Frame* frame = system_.CurrentSprite(kEntity)) {
      const auto [x, y, w, h] = frame->src_rect;
      trace_ << " frame=" << system_.CurrentFrame(kEntity) << " rect=" << x << ',' << y << ',' << w << ',' << h << '\n';
    } else {
      trace_ << " frame=- rect=-\n";
    }
  }

  // Discards them too, so that the next update does not list a call's events again.
  void PrintEvents(std::span<const ActorSystem::Event> events) {
    for (const ActorSystem::Event& event : events) {
      Line(now_ + event.offset) << ToString(event.kind) << ' ' << Printable(event.name) << '\n';
    }
    system_.DiscardEvents();
  }

  std::ostream& Line(std::chrono::microseconds time) {
    constexpr std::int64_t kSecond = 1'000'000;
    return trace_ << time.count() / kSecond << '.' << std::to_string(kSecond + time.count() % kSecond).substr(1) << ' ';
  }

  Actor actor_;
  ActorSystem system_;
  std::ostream& trace_;
  std::chrono::microseconds now_{};
};

}  // namespace

void PlayScript(AnimationManager& manager, const Binding& binding, const Script& script, std::ostream& trace) {
  ScriptPlayer player{manager, binding, trace};
  for (const ScriptLine& line : script.lines) player.Play(line);
}

}  // namespace animgraph::tools
