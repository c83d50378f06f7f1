// Keeps the fields of one component in step with its animator, in both directions.
#pragma once

#include <cmath>
#include <string>
#include <string_view>
#include <utility>

#include "animgraph/adapters/facade/component.hpp"
#include "animgraph/adapters/facade/manager.hpp"
#include "animgraph/messages.hpp"
#include "animgraph/system.hpp"

namespace animgraph::facade::detail {

using Core = animgraph::AnimationSystem<Engine, EngineTraits>;

class ComponentLink {
 public:
  ComponentLink(Core& core, ECS_Entity entity, VisualAnimation_data& component)
      : core_(core), entity_(entity), component_(component), published_(component.published) {}

  // Acts on what the game has written. What fails is printed once, and the animator keeps what it had. Until the
  // animator is attached, all but the ids wait.
  void Apply() {
    const bool was_empty = !component_.animator.attached();
    ApplyIds();
    if (!component_.animator.attached()) return;
    const bool starts_stopped = was_empty && !(component_.autoStart && component_.isPlaying);
    const bool toggles = component_.isPlaying != std::exchange(published_.playing, component_.isPlaying);
    ApplyClip();
    ApplySpeed();
    if (starts_stopped) {
      core_.StopAnimation(entity_);
    } else if (toggles) {
      component_.isPlaying ? core_.ResumeAnimation(entity_) : core_.PauseAnimation(entity_);
    }
  }

  void Publish() {
    component_.currentStateName = core_.CurrentStateName(entity_);
    component_.currentFrame = core_.CurrentFrame(entity_);
    component_.totalFrames = core_.FrameCount(entity_);
    component_.elapsedTime = static_cast<float>(core_.FrameTime(entity_));
    component_.isAnimationComplete = core_.IsAnimationComplete(entity_);
    Offer(component_.currentAnimName, published_.clip, core_.CurrentAnimationName(entity_));
    Offer(component_.isPlaying, published_.playing, !core_.IsPaused(entity_) && !core_.IsStopped(entity_));
    // The animator rounds to thousandths. Writing that back would undo a game's small steps.
    const float speed = component_.animator.attached() ? static_cast<float>(core_.PlaybackSpeed(entity_)) : 1;
    if (std::abs(speed - published_.speed) > 0.00051F) Offer(component_.playbackSpeed, published_.speed, speed);
  }

 private:
  // Writes the field, unless it holds a wish that is yet to be applied.
  template <class Field, class Value>
  static void Offer(Field& field, Field& published, const Value& value) {
    if (field == published && field != value) field = published = value;
  }

  static void Print(const Report& report) { AnimationManager::Get().Print(report); }

  void ApplyIds() {
    const std::string& graph = component_.graphId;
    const std::string& bank = component_.bankId;
    if (graph == component_.appliedGraphId && bank == component_.appliedBankId) return;
    component_.appliedGraphId = graph;
    component_.appliedBankId = bank;
    const BindOptions attached = core_.AttachedTo(entity_);
    if (graph.empty() && bank.empty()) {
      core_.Release(entity_);
    } else if (graph.empty()) {
      // A bank that is no skin for what was playing starts afresh.
      core_.DetachGraph(entity_);
      if (bank != attached.bank && !core_.SetBank(entity_, bank)) Print(core_.Attach(entity_, {.bank = bank}));
    } else if (graph == attached.graph) {
      core_.ReattachGraph(entity_);
      if (bank != attached.bank) Print(core_.SetBank(entity_, bank));
    } else {
      Print(core_.Attach(entity_, {graph, bank}));
    }
  }

  void ApplyClip() {
    const std::string& clip = component_.currentAnimName;
    if (clip == published_.clip) return;
    published_.clip = clip;
    if (clip.empty() || core_.CurrentState(entity_) || core_.PlayAnimation(entity_, clip)) return;
    const Bank* bank = AnimationManager::Get().GetBank(core_.AttachedTo(entity_).bank);
    Print(animgraph::detail::Failure(DiagnosticCode::kUnknownClip,
                                     "currentAnimName names no clip: " + QuoteName(clip) +
                                         (bank != nullptr ? SuggestName(clip, bank->clip_names()) : "")));
  }

  void ApplySpeed() {
    if (component_.playbackSpeed == published_.speed) return;
    if (core_.SetPlaybackSpeed(entity_, static_cast<double>(component_.playbackSpeed))) {
      published_.speed = component_.playbackSpeed;
      return;
    }
    component_.playbackSpeed = published_.speed;
    Print(animgraph::detail::Failure(DiagnosticCode::kBadValue,
                                     "playbackSpeed must be from 0 to " + std::to_string(static_cast<int>(kMaxSpeed))));
  }

  Core& core_;
  ECS_Entity entity_;
  VisualAnimation_data& component_;
  Published& published_;
};

}  // namespace animgraph::facade::detail
