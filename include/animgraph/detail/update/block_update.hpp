// The update, in passes over small blocks of animators.
//
// About a fifth of the entities change frame in a tick, at random, so a loop that asks each one pays mostly for
// mispredicted branches. Here passes without branches first sort the entities into lists, so that the branches
// of the later passes nearly always go the same way.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "animgraph/detail/core/first_exception.hpp"
#include "animgraph/detail/core/show_scope.hpp"
#include "animgraph/detail/update/number_pass.hpp"

namespace animgraph::detail {

inline constexpr Index kUnrolled = 8;

// Asks for memory ahead of a block, as fast as the block is read. In a long array it takes a line from each of the next
// few pages in turn, since memory serves several streams faster than one.
template <class SomeAnimator>
class BlockPrefetcher {
 public:
  BlockPrefetcher(std::span<SomeAnimator> animators, std::size_t begin) : next_(AddressOf(animators.data())) {
    constexpr std::size_t kStretch = kUnrolled * kPageSize / kCacheLine;  // the animators in kLines pages
    if (animators.size_bytes() >= kBeyondCaches) {
      next_ += (begin / kStretch + 1) * kLines * kPageSize + begin % kStretch / kUnrolled * kCacheLine;
      line_stride_ = kPageSize;
      group_stride_ = kCacheLine;
    } else {
      next_ += begin * sizeof(SomeAnimator) + kPageSize;
    }
  }

  // Call it once for each kUnrolled animators.
  ANIMGRAPH_DETAIL_INLINE void FetchGroup() {
    if constexpr (sizeof(SomeAnimator) < 2 * kCacheLine) {
      ANIMGRAPH_DETAIL_UNROLL
      for (std::size_t line = 0; line < kLines; ++line) Prefetch(next_ + line * line_stride_);
      next_ += group_stride_;
    }
  }

 private:
  static constexpr std::size_t kLines = kUnrolled * sizeof(SomeAnimator) / kCacheLine;

  std::uintptr_t next_;
  std::size_t line_stride_ = kCacheLine;
  std::size_t group_stride_ = kLines * kCacheLine;
};

// 1 if the animator needs a visit, else 0.
ANIMGRAPH_DETAIL_INLINE std::size_t CountDown(AnimatorCore& core, std::uint64_t microseconds) {
  core.countdown = core.countdown - microseconds * core.clock_speed;
  return static_cast<std::size_t>(core.countdown.due());
}

// Animators that lie anywhere, indexed like those that lie side by side.
template <class SomeAnimator>
struct GatheredBlock {
  SomeAnimator* const* first;
  SomeAnimator& operator[](Index i) const { return *first[i]; }
};

template <class Entity>
class BlockUpdate {
 public:
  // `system` is what a ShowScope knows it by. `thrown` keeps what `show` throws, since no block may be left half done.
  BlockUpdate(const Visitor<Entity>& visitor, const void* system, FirstException& thrown)
      : visitor_(visitor), system_(system), thrown_(&thrown) {}

  const Visitor<Entity>& visitor() const { return visitor_; }

  // `show(index, frame)` is called for each animator whose frame changed.
  template <class SomeAnimator, class Show>
  void Run(std::span<const Entity> entities, std::span<SomeAnimator> animators, Show&& show) {
    const ShowScope scope{system_, &visitor_.registry()};
    for (std::size_t begin = 0; begin < animators.size(); begin += kBlockSize) {
      SomeAnimator* const block = animators.data() + begin;
      const auto size = static_cast<Index>((std::min)(kBlockSize, animators.size() - begin));
      ANIMGRAPH_DETAIL_ASSERT_OWNED(visitor_.registry().OwnsAll(animators.subspan(begin, size)));
      const auto show_in_block = ShowFrom(begin, show);
      IndexList::Storage storage;
      IndexList due{storage};
      bool stale = false;
      if (visitor_.any_always_visited()) {
        stale = CountDownAndFindStale(animators, begin, size, due);
      } else if (expects_due_) {
        CountDownAndList(animators, begin, size, due);
      } else {
        CountDownQuietly(animators, begin, size, due);
      }
      expects_due_ = due.begin() != due.end();
      if (stale) [[unlikely]] {
        VisitStaleBlock(size, block, entities.data() + begin, show_in_block);
      } else if (expects_due_) {
        Visit(due, block, entities.data() + begin, show_in_block);
      }
    }
  }

  // For animators from anywhere, which have been counted down. Each is due, or stale if `any_stale` is set.
  template <class SomeAnimator, class Show>
  void RunGathered(const Entity* entities, std::span<SomeAnimator* const> animators, bool any_stale, const Show& show) {
    const ShowScope scope{system_, &visitor_.registry()};
    const GatheredBlock<SomeAnimator> block{animators.data()};
    if (any_stale) return VisitStaleBlock(CountOf(animators), block, entities, ShowFrom(0, show));
    IndexList::Storage storage;
    IndexList due{storage};
    for (Index i = 0; i < animators.size(); ++i) due.AppendIf(1, i);
    Visit(due, block, entities, ShowFrom(0, show));
  }

 private:
  static constexpr std::size_t kFewRequests = 3;  // in a block: their mispredictions cost less than one more pass

  // `show` for the block that starts at `begin`.
  template <class Show>
  auto ShowFrom(std::size_t begin, Show& show) const {
    return [&show, begin, thrown = thrown_](Index index, const Frame& frame) {
      thrown->Around([&] { show(begin + index, frame); });
    };
  }

  // Goes on with the animators that are due, none of them stale. Events come in the order of `due`.
  template <class Block, class Show>
  void Visit(IndexList due, Block block, const Entity* entities, Show show) {
    IndexList::Storage storage;
    IndexList requested{storage};
    if (expects_requests_) due = SetRequestedAside(due, block, requested);
    const std::size_t requests = requested.size();
    if (visitor_.any_follows_number()) requested = FollowNumbers(visitor_, requested, block, show);
    const IndexList left_over = visitor_.events().Hears(EventKinds::kLoop | EventKinds::kFrame)
                                    ? FollowLinks<true>(due, block, show)
                                    : FollowLinks<false>(due, block, show);
    expects_requests_ = requests + VisitTheRest(requested, left_over, block, entities, show) > kFewRequests;
  }

  // For a block that has been counted down, and has a stale animator. That happens once after a reload.
  template <class Block, class Show>
  ANIMGRAPH_DETAIL_NOINLINE void VisitStaleBlock(Index size, Block block, const Entity* entities, Show show) const {
    for (Index i = 0; i < size; ++i) {
      auto& data = Access::DataOf(block[i]);
      if (data.core.countdown.due() == 0 && visitor_.bindings().AlwaysVisited(data.core) == 0) continue;
      if (const Frame* frame = visitor_.VisitGenerally(data, entities[i])) show(i, *frame);
    }
  }

  static AnimatorCore& CoreOf(auto& animator) { return Access::DataOf(animator).core; }

  // Calls `f(core, index)` for the `size` animators from `begin`.
  template <class SomeAnimator, class F>
  ANIMGRAPH_DETAIL_INLINE static void Sweep(std::span<SomeAnimator> animators, std::size_t begin, Index size, F f) {
    BlockPrefetcher<SomeAnimator> prefetcher{animators, begin};
    SomeAnimator* next = animators.data() + begin;
    Index i = 0;
    for (; i + kUnrolled <= size; i += kUnrolled, next += kUnrolled) {
      prefetcher.FetchGroup();
      ANIMGRAPH_DETAIL_UNROLL
      for (Index k = 0; k < kUnrolled; ++k) f(CoreOf(next[k]), i + k);
    }
    for (; i < size; ++i) f(CoreOf(*next++), i);
  }

  // These three count a block down, and list those that are then due.

  template <class SomeAnimator>
  ANIMGRAPH_DETAIL_INLINE void CountDownAndList(std::span<SomeAnimator> animators, std::size_t begin, Index size,
                                                IndexList& due) const {
    Sweep(animators, begin, size, [&due, microseconds = visitor_.microseconds()](AnimatorCore& core, Index index) {
      due.AppendIf(CountDown(core, microseconds), index);
    });
  }

  // True if one of the block must be visited in any case.
  template <class SomeAnimator>
  ANIMGRAPH_DETAIL_INLINE bool CountDownAndFindStale(std::span<SomeAnimator> animators, std::size_t begin, Index size,
                                                     IndexList& due) const {
    const BindingTable bindings = visitor_.bindings();
    std::uint8_t stale = 0;
    Sweep(animators, begin, size, [&, microseconds = visitor_.microseconds()](AnimatorCore& core, Index index) {
      stale |= bindings.AlwaysVisited(core);
      due.AppendIf(CountDown(core, microseconds), index);
    });
    return stale != 0;
  }

  // Faster if none is due, as in most ticks of a crowd in lockstep. Otherwise it takes a second pass.
  template <class SomeAnimator>
  ANIMGRAPH_DETAIL_INLINE void CountDownQuietly(std::span<SomeAnimator> animators, std::size_t begin, Index size,
                                                IndexList& due) const {
    Countdown all;
    Sweep(animators, begin, size, [&all, microseconds = visitor_.microseconds()](AnimatorCore& core, Index /*index*/) {
      CountDown(core, microseconds);
      all = all | core.countdown;
    });
    if (all.due() == 0) return;
    for (Index i = 0; i < size; ++i)
      due.AppendIf(static_cast<std::size_t>(CoreOf(animators[begin + i]).countdown.due()), i);
  }

  template <class Block>
  static IndexList SetRequestedAside(IndexList due, Block block, IndexList& requested) {
    IndexList ran_out = due.Emptied();
    for (const Index i : due) {
      const auto keep = static_cast<std::size_t>(CoreOf(block[i]).countdown.ran_out());
      ran_out.AppendIf(keep, i);
      requested.AppendIf(keep ^ 1, i);
    }
    return ran_out;
  }

  // Gives those that cannot follow their link, or have events to emit for it. The kinds of those events stand
  // above the index, in multiples of kBlockSize.
  template <bool kWithEvents, class Block, class Show>
  ANIMGRAPH_DETAIL_NOINLINE IndexList FollowLinks(IndexList due, Block block, Show show) const {
    IndexList left_over = due.Emptied();
    const Visitor<Entity> visitor = visitor_;
    for (const Index i : due) {
      AnimatorCore& core = CoreOf(block[i]);
      const FrameLink& link = visitor.bindings().Of(core).fast.links[core.frame()];
      if (Reaches(core, link) && !core.Has(kAvoidLinks)) [[likely]] {
        if constexpr (kWithEvents) {
          const std::uint32_t heard = visitor.events().Heard(link.event_kinds);
          left_over.AppendIf(heard != 0 ? 1 : 0, i + heard * Index{kBlockSize});
        }
        if (const Frame* frame = Follow(core, link)) [[likely]] {
          show(i, *frame);
        }
      } else {
        left_over.AppendIf(1, i);
      }
    }
    return left_over;
  }

  // Merges the two lists, unless nobody listens and order does not matter. Gives the number of `left_over` that
  // were due by request.
  template <class Block, class Show>
  ANIMGRAPH_DETAIL_NOINLINE std::size_t VisitTheRest(IndexList requested, IndexList left_over, Block block,
                                                     const Entity* entities, Show show) const {
    const Visitor<Entity> visitor = visitor_;
    std::size_t requests = 0;
    requested.AppendIf(0, kNoIndex);
    const Index* next = requested.begin();
    if (!visitor.events().Hears(EventKinds::kAll)) next = VisitRequestedBefore(kNoIndex, next, block, entities, show);
    for (const Index entry : left_over) {
      const Index i = entry % kBlockSize;
      if (*next < i) next = VisitRequestedBefore(i, next, block, entities, show);
      auto& data = Access::DataOf(block[i]);
      if (const std::uint32_t heard = entry / kBlockSize; heard != 0) {
        visitor.events().EmitLink(entities[i], data.core, *visitor.bindings().Of(data.core).bank, heard);
        continue;
      }
      requests += data.core.countdown.ran_out() == 0 ? 1U : 0U;
      if (const Frame* frame = visitor_.VisitDue(data, entities[i])) show(i, *frame);
    }
    VisitRequestedBefore(kNoIndex, next, block, entities, show);
    return requests;
  }

  // Takes indexes from `next` on, up to the first that is not below `bound`, and gives that one's place.
  template <class Block, class Show>
  ANIMGRAPH_DETAIL_NOINLINE const Index* VisitRequestedBefore(Index bound, const Index* next, Block block,
                                                              const Entity* entities, Show& show) const {
    for (Index i = 0; (i = *next) < bound; ++next) {
      if (const Frame* frame = visitor_.VisitRequested(Access::DataOf(block[i]), entities[i])) show(i, *frame);
    }
    return next;
  }

  Visitor<Entity> visitor_;
  const void* system_;
  FirstException* thrown_;
  // What the last block had. They pick the faster of two ways, and change no result.
  bool expects_due_ = true;
  bool expects_requests_ = true;
};

}  // namespace animgraph::detail
