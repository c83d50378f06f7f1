// Animates the entities of one world that have one kind of animator.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/graph/lookup.hpp"
#include "animgraph/detail/play/explainer.hpp"
#include "animgraph/detail/play/queries.hpp"
#include "animgraph/detail/system/entity_calls.hpp"
#include "animgraph/detail/system/input_calls.hpp"
#include "animgraph/events.hpp"
#include "animgraph/explanation.hpp"
#include "animgraph/fwd.hpp"
#include "animgraph/inputs.hpp"
#include "animgraph/manager.hpp"
#include "animgraph/mistake.hpp"
#include "animgraph/traits.hpp"

namespace animgraph {

// The world and the manager must outlive its last use. It holds no state of any entity, only the lists of events.
//
// Unless a member says otherwise:
// - It belongs to one thread, between updates. It is O(1), and allocates only if a list of events must grow.
// - From inside `Show`, only queries about the entity being shown are allowed. Any call asserts.
// - A call that is refused changes nothing. Its reasons are listed in the order in which they are checked, after
//   `no_animator` for an entity that has none.
// - Queries see a call's effect at once; its events come with the next update, which also writes the sprite.
// - A query with nothing to tell gives an empty name, 0, false or null. Names live as long as the manager.
// - States and parameters are named by string, by hashed name or by id; clips, windows and directions by the first two.
// - Where a call takes a state, a group stands for the state that its entry gives now.
template <class World, class Traits>
class AnimationSystem {
 public:
  using Entity = typename detail::TraitTypes<World, Traits>::Entity;
  using Animator = typename detail::TraitTypes<World, Traits>::Animator;
  using Event = animgraph::Event<Entity>;
  using Mistake = animgraph::Mistake<Entity>;

  AnimationSystem(World& world, AnimationManager& manager) : data_(world, detail::Access::DataOf(manager)) {}

  // Attaching ----------------------------------------------------------------------------------------------------

  // Releases what the animator had, and starts as after Reset. On errors it keeps what it had. It may be the first
  // bind of the combination, which costs what AnimationManager::Bind does, and needs the manager alone.
  Report Attach(const Entity& entity, const BindOptions& options) {
    return data_.WithAnimator(entity, [&](detail::FoundAnimator animator, const detail::EventWriter& events) {
      return detail::Attach(*data_.registry, animator, options, kSeeder(entity), events);
    });
  }

  // The same without a look-up. Of a binding that failed, it gives the report.
  Report Attach(const Entity& entity, const Binding& binding) {
    if (!binding.ok()) return binding.report();
    return data_.WithAnimator(entity, [&](detail::FoundAnimator animator, const detail::EventWriter& events) {
      return detail::Attach(*data_.registry, animator, *detail::Access::DataOf(binding), kSeeder(entity), events);
    });
  }

  // For an entity whose animator is a copy of another's, such as a prefab's. It takes the entity's own seed, emits
  // `enter`, and has the next update announce and show its frame. It keeps its parameters and its place, but a state
  // with weights or a random start draws again. Refuses: no_animator, also if the copy is empty.
  Result Spawn(const Entity& entity) {
    const auto spawn = [&](detail::FoundAnimator animator, const detail::EventWriter& events) {
      return detail::Spawn(*data_.registry, animator, kSeeder(entity), events);
    };
    return data_.Answer(entity, __func__, data_.WithAnimator(entity, spawn));
  }

  // Swaps the skin, and keeps the state, the parameters and the phase. On errors it keeps what it had. It may be a
  // first bind too. O(parameters).
  Report SetBank(const Entity& entity, std::string_view bank) {
    return data_.WithAnimator(entity, [&](detail::FoundAnimator animator, const detail::EventWriter& events) {
      return detail::SetBank(*data_.registry, animator, bank, kSeeder(entity), events);
    });
  }

  // Overwrites the animator with what Save gave, by names. Damaged or newer bytes are refused and change nothing.
  // It allocates, and may be a first bind too.
  Report Restore(const Entity& entity, std::span<const std::byte> saved) {
    return data_.WithAnimator(entity, [&](detail::FoundAnimator animator, const detail::EventWriter& events) {
      return detail::RestoreSave(*data_.registry, animator, saved, kSeeder(entity), events);
    });
  }

  // Closes windows, emits `exit` and empties the animator. Call it before destroying an entity whose last events count.
  Result Release(const Entity& entity) {
    const auto release = [&](detail::FoundAnimator animator, const detail::EventWriter& events) {
      return detail::Release(*data_.registry, animator, events);
    };
    return data_.Answer(entity, __func__, data_.WithAnimator(entity, release));
  }

  // Default parameters and direction, no triggers, speed 1, not paused; enters the default state. Refuses: no_graph.
  Result Reset(const Entity& entity) {
    return data_.Change(entity, __func__, [](Calls& calls) { return calls.Reset(); });
  }

  // Emits `exit` and drops triggers; the clip plays on, and PlayAnimation may play any other. Refuses: no_graph.
  Result DetachGraph(const Entity& entity) {
    return data_.Change(entity, __func__, [](Calls& calls) { return calls.Detach(); });
  }

  // Enters the state that it was detached from, or does nothing if it is in a state. Refuses: no_graph.
  Result ReattachGraph(const Entity& entity) {
    return data_.Change(entity, __func__, [](Calls& calls) { return calls.Reattach(); });
  }

  // States -------------------------------------------------------------------------------------------------------

  // Enters the state if a transition lists it; conditions are not read. For a plain state it is one bit test.
  // Refuses: no_graph, unknown_state, already_in_state, no_transition.
  ANIMGRAPH_DETAIL_INLINE Result TransitionToState(const Entity& entity, const StateName auto& state) {
    return data_.template Request<false>(entity, state);
  }

  // The same, but succeeds and does nothing if already there, or inside that group: the call for behaviour trees.
  ANIMGRAPH_DETAIL_INLINE Result EnsureState(const Entity& entity, const StateName auto& state) {
    return data_.template Request<true>(entity, state);
  }

  // Enters the state, listed or not, and even if it is already there. Refuses: no_graph, unknown_state.
  Result ForceState(const Entity& entity, const StateName auto& state) {
    return data_.Change(entity, {__func__, state}, [&](Calls& calls) {
      return calls.Force(detail::IndexOfTarget(calls.at.binding->graph, state));
    });
  }

  // Sets a goal, which updates then reach by a shortest route, letting one-shots play through. If it is there already,
  // it only drops an older goal. O(transitions of the graph). Refuses: no_graph, unknown_state, kNoRoute.
  Result TravelTo(const Entity& entity, const StateName auto& state) {
    return data_.Change(entity, {__func__, state}, [&](Calls& calls) {
      return calls.TravelTo(detail::IndexOfTarget(calls.at.binding->graph, state));
    });
  }

  // Parameters ---------------------------------------------------------------------------------------------------

  // Conditions see the value at the start of the next update. A number is rounded to a 32-bit float.
  // Refuses: no_graph, manual_graph, unknown_parameter, wrong_type, bad_value for NaN or text outside its `values`.
  ANIMGRAPH_DETAIL_INLINE Result SetParameter(const Entity& entity, const ParameterName auto& parameter,
                                              const ParameterInput auto& value) {
    return data_.SetParameter(entity, parameter, value);
  }

  // Sets a trigger, and starts its buffer again. Refuses as SetParameter does, and with no_graph while detached.
  ANIMGRAPH_DETAIL_INLINE Result Fire(const Entity& entity, const ParameterName auto& trigger) {
    return data_.Fire(entity, trigger);
  }

  // Takes a Fire back. Refuses as Fire does.
  Result ClearTrigger(const Entity& entity, const ParameterName auto& trigger) {
    return data_.SetInFull(entity, detail::ByValue(trigger), {detail::SetterValue::Kind::kTrigger, 0});
  }

  // Keeps the place in the sequence. The state's `turn` decides whether it shows now, or waits for the next entry.
  // Refuses: no_graph, unknown_direction.
  ANIMGRAPH_DETAIL_INLINE Result SetDirection(const Entity& entity, const Name auto& direction) {
    return data_.Face(entity, direction);
  }

  // The direction whose compass or up/down/left/right name is nearest, with y down. The current one wins a tie, so a
  // zero vector turns nothing. Refuses: no_graph, bad_value unless finite, unknown_direction without such names.
  ANIMGRAPH_DETAIL_INLINE Result SetDirection(const Entity& entity, float x, float y) {
    return data_.Face(entity, PointF{x, y});
  }

  template <class Vector>
  requires requires(const Vector& vector) { vector.x + vector.y; }
  Result SetDirection(const Entity& entity, const Vector& vector) {
    return SetDirection(entity, static_cast<float>(vector.x), static_cast<float>(vector.y));
  }

  // Reads each of the inputs from `body`, and gives the same bytes and events as SetParameter, Fire and SetDirection
  // would in their order, and sooner. If one of those would be refused, all is, with its reason; but while
  // the graph is detached, triggers are only left unfired. An entity of another graph gives unknown_parameter.
  //
  // Threads may call it side by side for different entities: between updates, or within one, ahead of the UpdateChunk
  // that has those entities. A getter may be called more than once for a body.
  // The events that a reload causes then come in the order in which the threads reach their entities.
  template <class... Parts, class Body>
  ANIMGRAPH_DETAIL_INLINE Result SetInputs(const Entity& entity, const Inputs<Parts...>& inputs, const Body& body) {
    Animator* animator = data_.world.Find(entity);
    if (animator == nullptr) [[unlikely]] {
      return RefuseInputs(entity);
    }
    detail::PrefetchAfter(animator);
    return InputCalls<Body, Parts...>::Set(data_, entity, detail::Access::DataOf(*animator),
                                           detail::Access::DataOf(inputs), body);
  }

  // The same for each of three contiguous ranges of one length, and faster. It calls none of the traits.
  template <class... Parts, class Bodies>
  SpanResult SetInputs(std::span<const Entity> entities, std::span<Animator> animators, const Inputs<Parts...>& inputs,
                       const Bodies& bodies) {
    ANIMGRAPH_ASSERT(entities.size() == animators.size() && std::size(bodies) == animators.size(),
                     "SetInputs needs one entity and one body for each animator");
    using Body = std::remove_cvref_t<decltype(*std::data(bodies))>;
    return InputCalls<Body, Parts...>::SetAll(data_, entities, animators, detail::Access::DataOf(inputs),
                                              std::data(bodies));
  }

  // For a graph without a bank, whose clips the engine plays itself: makes `animation_complete` true until the next
  // entry. With a bank it does nothing.
  Result NotifyAnimationComplete(const Entity& entity) {
    return data_.Change(entity, __func__, [](Calls& calls) { return calls.NotifyComplete(); });
  }

  // Playback -----------------------------------------------------------------------------------------------------

  // Closes windows and starts the clip, unless it is playing and `restart` is false.
  // Refuses: graph_attached while it is in a state, unknown_clip.
  Result PlayAnimation(const Entity& entity, const Name auto& clip, bool restart = false) {
    return data_.Change(entity, {__func__, clip},
                        [&](Calls& calls) { return calls.Play(calls.at.bank().clip_names.Find(clip), restart); });
  }

  // Its clock stands still, and no condition fires.
  Result PauseAnimation(const Entity& entity) {
    return data_.Change(entity, __func__, [](Calls& calls) { return calls.Pause(); });
  }

  // Ends both a pause and a stop.
  Result ResumeAnimation(const Entity& entity) {
    return data_.Change(entity, __func__, [](Calls& calls) { return calls.Resume(); });
  }

  // Closes windows, rewinds and stands still, until resumed or until a call enters a state or plays a clip.
  Result StopAnimation(const Entity& entity) {
    return data_.Change(entity, __func__, [](Calls& calls) { return calls.Stop(); });
  }

  // To `seconds` from the start of the current clip, wrapping a loop and holding at the end of any other. It updates
  // windows, but emits no frame events and takes no hand-over. O(log frames of the clip).
  // Refuses: no_clip, bad_value if negative or NaN.
  Result Seek(const Entity& entity, double seconds) {
    return data_.Change(entity, __func__, [=](Calls& calls) { return calls.Seek(seconds); });
  }

  // As Seek to the start of that frame of the current clip, from 0; also in a clip of speed 0.
  // Refuses: no_clip, bad_value if the clip has no such frame.
  Result SeekFrame(const Entity& entity, int frame) {
    return data_.Change(entity, __func__, [=](Calls& calls) { return calls.SeekFrame(frame); });
  }

  // Replaces what its weights and random starts are drawn from; it draws nothing now. Attach takes the seed from the
  // entity, and Reset leaves it. It does nothing if the graph never draws.
  Result SetSeed(const Entity& entity, std::uint32_t seed) {
    return data_.Change(entity, __func__, [=](Calls& calls) { return calls.SetSeed(seed); });
  }

  // The speed of the entity's whole clock, rounded to thousandths. At 0 conditions still settle.
  // Refuses: bad_value outside 0 to kMaxSpeed.
  Result SetPlaybackSpeed(const Entity& entity, double speed) {
    return data_.Change(entity, __func__, [=](Calls& calls) { return calls.SetSpeed(speed); });
  }

  // Queries ------------------------------------------------------------------------------------------------------

  // What TransitionToState would answer.
  Result CanTransition(const Entity& entity, const StateName auto& state) const {
    data_.CheckQueriedName(entity, {__func__, state}, Reason::kUnknownState);
    return data_.Read(entity, Result{Reason::kNoAnimator}, [&](const Playhead& at, const Word* room) {
      return detail::ForeseeRequest(at, room, detail::IndexOfTarget(at.binding->graph, state));
    });
  }

  // An id that converts to false without a graph, and while it is detached.
  StateId CurrentState(const Entity& entity) const {
    return data_.Read(entity, StateId{}, [](const Playhead& at, const Word*) {
      return at.in_state() ? detail::Access::Make<StateId>(at.graph().state_ids[at.state]) : StateId{};
    });
  }

  // Whether it is in that state, or in one inside that group.
  bool IsIn(const Entity& entity, const StateName auto& state) const {
    data_.CheckQueriedName(entity, {__func__, state}, Reason::kUnknownState);
    return data_.Read(entity, false, [&](const Playhead& at, const Word*) {
      return at.in_state() && at.graph().IsIn(at.state, detail::IndexOfTarget(&at.graph(), state));
    });
  }

  // The state that it travels to; an id that converts to false if there is none.
  StateId TravelGoal(const Entity& entity) const {
    return data_.Read(entity, StateId{}, [](const Playhead& at, const Word*) {
      return at.goal != detail::kNoIndex ? detail::Access::Make<StateId>(at.graph().state_ids[at.goal]) : StateId{};
    });
  }

  std::string_view CurrentStateName(const Entity& entity) const { return CurrentState(entity).name(); }

  // The clip that is playing, which within a sequence need not be the state's first.
  std::string_view CurrentAnimationName(const Entity& entity) const {
    return data_.ReadFrame(entity, [](const Playhead& at) { return at.bank().clip_names[at.info().clip]; });
  }

  // As last set, even while the turn waits.
  std::string_view CurrentDirection(const Entity& entity) const {
    return data_.Read(entity, std::string_view{}, [](const Playhead& at, const Word*) {
      const bool has_directions = at.binding->graph != nullptr && at.graph().directions.size() > 0;
      return has_directions ? at.graph().directions[at.direction] : std::string_view{};
    });
  }

  // From 0, within the clip.
  int CurrentFrame(const Entity& entity) const {
    return data_.ReadFrame(entity, [](const Playhead& at) { return static_cast<int>(at.frame_number()); });
  }

  // Of the clip that is playing.
  int FrameCount(const Entity& entity) const {
    return data_.ReadFrame(entity, [](const Playhead& at) { return static_cast<int>(at.clip().frame_count); });
  }

  // Seconds of the clip that lie before its place, at rate 1: all of them while it holds its end, and 0 at speed 0.
  double ClipTime(const Entity& entity) const {
    return data_.ReadFrame(entity, [](const Playhead& at) { return detail::ToSeconds(at.clip_time()); });
  }

  // Of those, the seconds that lie in the current frame.
  double FrameTime(const Entity& entity) const {
    return data_.ReadFrame(entity, [](const Playhead& at) {
      return detail::ToSeconds(at.clip_time() - detail::TimeInClip(at.bank(), {at.frame}));
    });
  }

  // Seconds that one pass of the clip takes at rate 1, after its `speed`; 0 at speed 0.
  double ClipDuration(const Entity& entity) const {
    return data_.ReadFrame(entity, [](const Playhead& at) { return detail::ToSeconds(at.bank().LengthOf(at.clip())); });
  }

  // What the state's `rate` gives for its parameter now. It is 1 without a `rate`, and 0 with a `frame`.
  double ClipRate(const Entity& entity) const {
    return data_.ReadFrame(entity, [](const Playhead& at) { return at.rate / double{detail::kNormalRate}; });
  }

  // What `Show` was or will be given: for an `animation` of `[]`, a frame of no size. The pointer is good until the
  // next load, reload or unload.
  const Frame* CurrentSprite(const Entity& entity) const {
    return data_.Read(entity, static_cast<const Frame*>(nullptr), [](const Playhead& at, const Word*) {
      return at.has_sprite() ? &at.bank().frames[at.frame] : nullptr;
    });
  }

  // Of the current frame, in pixels of its untrimmed picture. Good for as long as CurrentSprite.
  std::span<const Box> Boxes(const Entity& entity) const {
    return data_.ReadFrame(entity, [](const Playhead& at) { return at.bank().boxes[at.info().boxes]; });
  }

  // The first of that name; null if the frame has none. O(boxes of the frame).
  const Box* FindBox(const Entity& entity, const Name auto& name) const {
    for (const Box& box : Boxes(entity)) {
      if (name == box.name) return &box;
    }
    data_.CheckQueriedName(entity, {__func__, name}, Reason::kUnknownParameter);
    return nullptr;
  }

  // The part's picture for the current frame. Null where it is not drawn, and if the entity's bank has other clips or
  // frame counts than the one that the part was bound to; a plain skin has the same. Good for as long as CurrentSprite.
  const Frame* PartSprite(const Entity& entity, const Part& part) const {
    if (!part) return nullptr;
    const detail::PartSprites& sprites = detail::Access::DataOf(part)->sprites;
    return data_.ReadFrame(entity, [&](const Playhead& at) { return sprites.At(at.bank(), at.frame); });
  }

  // The value now, or the fallback if the clip that is playing has no such curve. O(curves of the clip).
  float Curve(const Entity& entity, const Name auto& curve, float fallback = 0) const {
    data_.CheckQueriedName(entity, {__func__, curve}, Reason::kUnknownParameter);
    return data_.Read(entity, fallback, [&](const Playhead& at, const Word*) {
      return at.frame == detail::kNoFrame ? fallback
                                          : detail::CurveAt(at.bank(), at.frame, at.clip_time(), curve, fallback);
    });
  }

  // The `data` of the clip that is playing, or that of its Aseprite tag.
  EventData CurrentAnimationData(const Entity& entity) const {
    return data_.ReadFrame(entity, [](const Playhead& at) { return at.bank().DataOfClip(at.info().clip); });
  }

  // Seconds on the entity's clock since it entered its state, or since PlayAnimation.
  double StateTime(const Entity& entity) const {
    return data_.Read(entity, 0.0, [](const Playhead& at, const Word*) { return detail::ToSeconds(at.time); });
  }

  // As set, even while it is paused.
  double PlaybackSpeed(const Entity& entity) const {
    return data_.Read(entity, 0.0,
                      [](const Playhead& at, const Word*) { return at.speed / double{detail::kNormalSpeed}; });
  }

  // True while the sequence holds its last frame, or its first after playing backwards; so never in a loop.
  bool IsAnimationComplete(const Entity& entity) const { return data_.HasFlag(entity, detail::kHolding); }

  // The two are independent; ResumeAnimation ends both.
  bool IsPaused(const Entity& entity) const { return data_.HasFlag(entity, detail::kPaused); }
  bool IsStopped(const Entity& entity) const { return data_.HasFlag(entity, detail::kStopped); }

  // Whether the current frame lies in that window of the bank. None is open while the sequence holds.
  bool IsWindowOpen(const Entity& entity, const Name auto& window) const {
    data_.CheckQueriedName(entity, {__func__, window}, Reason::kUnknownParameter);
    return data_.ReadFrame(
        entity, [&](const Playhead& at) { return detail::IsWindowInMask(at.queried_windows(), at.bank(), window); });
  }

  // Also of windows, `animation_complete` and `state_time`. Empty in a manual graph, for an unknown name, and for
  // a string that the graph nowhere spells out, since the animator keeps only its hash.
  ParameterValue GetParameter(const Entity& entity, const ParameterName auto& parameter) const {
    data_.CheckQueriedName(entity, {__func__, parameter}, Reason::kUnknownParameter);
    return data_.Read(entity, ParameterValue{}, [&](const Playhead& at, const Word* room) {
      return detail::ValueOf(at, room, detail::FindParameter(*at.binding, parameter), at.queried_windows());
    });
  }

  // Each transition out of the current state, and what keeps it from firing. It allocates: use it for debugging.
  Explanation Explain(const Entity& entity) const { return data_.Read(entity, Explanation{}, detail::Explain); }

  // The ids and the mode that it was attached with.
  BindOptions AttachedTo(const Entity& entity) const {
    return data_.Read(entity, BindOptions{},
                      [](const Playhead& at, const Word*) { return detail::AttachedTo(*at.binding); });
  }

  // Over all that decides its future, by names: the same whatever the load order or the platform. O(parameters).
  std::uint64_t Checksum(const Entity& entity) const {
    return data_.ReadPacked(entity, std::uint64_t{0}, detail::Checksum);
  }

  // Bytes that Restore takes in any later process or version. Empty if the entity has no animator. It allocates.
  std::vector<std::byte> Save(const Entity& entity) const {
    return data_.ReadPacked(entity, std::vector<std::byte>{}, detail::Save);
  }

  // Updating -----------------------------------------------------------------------------------------------------

  // Advances every animator, and shows each frame that changed. `dt` is a std::chrono::duration, or seconds even if the
  // number is whole; the result tells what was made of it. O(entities + what happens to them).
  // If `Show` throws, the update is finished all the same, and then the first exception is thrown again.
  Step Update(const TimeStep auto& dt) {
    const Step step = BeginUpdate(dt, 1);
    detail::BlockUpdate<Entity> update = UpdateOf(0);
    data_.events.shard(0).thrown.Around([&] { data_.world.UpdateAll(update); });
    EndUpdate();
    return step;
  }

  // Update in three parts, for a job system. Between Begin and End, give every animator to UpdateChunk once.
  // Different shards may run at the same time, and so may their `Show`; no other call but SetInputs may be made.
  Step BeginUpdate(const TimeStep auto& dt, std::size_t shards) {
    data_.AssertManagerLives();
    const Step step = detail::ToStep(dt);
    data_.events.BeginUpdate(shards);
    microseconds_ = static_cast<std::uint64_t>(step.dt.count());
    return step;
  }

  // `shard` is below the number given to BeginUpdate, and the spans have one length.
  void UpdateChunk(std::size_t shard, std::span<const Entity> entities, std::span<Animator> animators) {
    UpdateChunk(shard, entities, animators, data_.world.ShowAmong(entities));
  }

  // With `show(index, frame)` in place of the traits' `Show`.
  template <class Show>
  void UpdateChunk(std::size_t shard, std::span<const Entity> entities, std::span<Animator> animators, Show&& show) {
    ANIMGRAPH_ASSERT(entities.size() == animators.size(), "a chunk needs one entity for each animator");
    UpdateOf(shard).Run(entities, animators, show);
  }

  // Joins the events in shard order. Then it throws the first exception that `Show` threw in any shard.
  void EndUpdate() { data_.events.EndUpdate(); }

  // Shows every sprite again, at once: call it after restoring animators' bytes. O(entities).
  void Refresh() { data_.ShowAll(); }

  // Events -------------------------------------------------------------------------------------------------------

  // Those of the calls before the last update, then the update's. Stable until the next update, so a handler
  // may make calls or destroy entities.
  std::span<const Event> Events() const { return data_.events.listed(); }

  // Those of the calls since the last update; the next one lists them. Good until the next call.
  std::span<const Event> PendingEvents() const { return data_.events.of_calls.view(); }

  // As the manager's: the `data` of a frame's event, or the `x` and `y` of `motion`; empty for any other.
  EventData DataOf(const Event& event) const { return data_.registry->data_pool.DataOf(event.name); }

  // Events of other kinds are not listed from now on, and cost nothing. At first all are.
  void ListenTo(EventKinds kinds) { data_.events.kinds = kinds; }

  // Empties both lists, and keeps their memory.
  void DiscardEvents() { data_.events.Discard(); }

  // Gives back the lists' spare memory now. The events stay, but spans of them end. A list of over 1 MiB is freed by
  // itself once 64 updates in a row have used less than a quarter of it.
  void ShrinkEventLists() { data_.events.ShrinkToFit(); }

  // Mistakes -----------------------------------------------------------------------------------------------------

  // The handler hears of each refusal but no_transition, already_in_state and kNoRoute, and of each query for a name
  // that nothing loaded has. It runs inside that call, on its thread. An accepted call costs no more for it.
  // An empty handler ends it.
  void OnMistake(std::function<void(const Mistake&)> handler) { data_.on_mistake = std::move(handler); }

 private:
  friend detail::Access;
  using Calls = detail::Calls;
  using Playhead = detail::Playhead;
  using Word = detail::Word;
  static constexpr detail::EntitySeeder<Entity> kSeeder = detail::EntityCalls<World, Traits>::kSeeder;
  template <class Body, class... Parts>
  using InputCalls = detail::InputCalls<Entity, kSeeder, Body, detail::InputsDataOf<Parts...>>;

  ANIMGRAPH_DETAIL_NOINLINE Result RefuseInputs(Entity entity) const {
    return data_.Answer(entity, "SetInputs", Reason::kNoAnimator);
  }

  detail::BlockUpdate<Entity> UpdateOf(std::size_t number) {
    auto& shard = data_.events.shard(number);
    return {{*data_.registry, microseconds_, data_.events.kinds, shard.events, kSeeder}, &data_.events, shard.thrown};
  }

  detail::EntityCalls<World, Traits> data_;
  std::uint64_t microseconds_ = 0;  // of the update that is running
};

}  // namespace animgraph
