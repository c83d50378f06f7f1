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

#include "animgraph/detail/update/visits.hpp"

namespace animgraph::detail {

inline constexpr std::size_t kBlockSize = 256;
inline constexpr Index kUnrolled = 8;

// Asks for as much memory as the kUnrolled animators from `index` take up. In a long array it takes a line from
// each of the next few pages, since memory serves several streams faster than one.
template <class SomeAnimator>
ANIMGRAPH_DETAIL_INLINE void PrefetchGroup(std::span<SomeAnimator> animators, std::size_t index) {
  constexpr std::size_t kLines = kUnrolled * sizeof(SomeAnimator) / kCacheLine;
  constexpr std::size_t kStretch = kUnrolled * kPageSize / kCacheLine;  // animators in kLines pages
  if constexpr (sizeof(SomeAnimator) <= kCacheLine) {
    const bool across = animators.size_bytes() >= kBeyondCaches;
    const std::size_t start =
        across ? (index / kStretch + 1) * kLines * kPageSize + index % kStretch / kUnrolled * kCacheLine
               : index * sizeof(SomeAnimator) + kPageSize;
    ANIMGRAPH_DETAIL_UNROLL
    for (std::size_t line = 0; line < kLines; ++line)
      Prefetch(animators.data(), start + line * (across ? kPageSize : kCacheLine));
  }
}

// 1 if the animator needs a visit, else 0.
ANIMGRAPH_DETAIL_INLINE std::size_t CountDown(AnimatorCore& core, std::uint64_t microseconds) {
  core.countdown -= microseconds * core.rate;
  return static_cast<std::size_t>(core.countdown >> 63);
}

// Indexes into a block, in ascending order.
class IndexList {
 public:
  using Storage = std::array<Index, kBlockSize + 1>;

  explicit IndexList(Storage& storage) : first_(storage.data()), end_(first_) {}

  // The store is unconditional; only the count depends on `keep`, which is 0 or 1.
  ANIMGRAPH_DETAIL_INLINE void AppendIf(std::size_t keep, Index index) {
    *end_ = index;
    end_ += keep;
  }

  // An empty list in the same storage, for filtering in place.
  IndexList Emptied() const {
    IndexList list = *this;
    list.end_ = first_;
    return list;
  }

  const Index* begin() const { return first_; }
  const Index* end() const { return end_; }

 private:
  Index* first_;
  Index* end_;
};

// Animators that lie anywhere, indexed like those that lie side by side.
template <class SomeAnimator>
struct GatheredBlock {
  SomeAnimator* const* first;
  SomeAnimator& operator[](Index i) const { return *first[i]; }
};

template <class Entity>
class ChunkUpdate {
 public:
  explicit ChunkUpdate(const Visits<Entity>& visits) : visits_(visits) {}

  const Visits<Entity>& visits() const { return visits_; }

  // `show(index, frame)` is called for each animator whose frame changed.
  template <class SomeAnimator, class Show>
  void Run(std::span<const Entity> entities, std::span<SomeAnimator> animators, Show&& show) {
    for (std::size_t begin = 0; begin < animators.size(); begin += kBlockSize) {
      SomeAnimator* const block = animators.data() + begin;
      const auto size = static_cast<Index>((std::min)(kBlockSize, animators.size() - begin));
      const std::uint64_t dt = visits_.microseconds();
      if (visits_.may_meet_stale()) {
        for (Index i = 0; i < size; ++i) visits_.MarkIfStale(CoreOf(block[i]));
      }
      IndexList::Storage storage;
      IndexList due{storage};
      Index i = 0;
      for (; i + kUnrolled <= size; i += kUnrolled) {
        PrefetchGroup(animators, begin + i);
        ANIMGRAPH_DETAIL_UNROLL
        for (Index k = 0; k < kUnrolled; ++k) {
          due.AppendIf(CountDown(CoreOf((block + i)[k]), dt), i + k);
        }
      }
      for (; i < size; ++i) due.AppendIf(CountDown(CoreOf(block[i]), dt), i);
      Visit(due, block, entities.data() + begin,
            [&show, begin](Index index, const Frame& frame) { show(begin + index, frame); });
    }
  }

  // Goes on with the animators that CountDown picked. Events come in the order of `due`, whatever the blocks.
  template <class Block, class Show>
  void Visit(IndexList due, Block block, const Entity* entities, Show show) {
    IndexList::Storage storage;
    IndexList marked{storage};
    if (expects_marks_ || visits_.may_meet_stale()) due = SetMarkedAside(due, block, marked);
    const IndexList left_over =
        visits_.heard_steps() != 0 ? TakeSteps<true>(due, block, show) : TakeSteps<false>(due, block, show);
    expects_marks_ = VisitTheRest(marked, left_over, block, entities, show) > kFewMarks;
  }

 private:
  static constexpr Index kStepped = kBlockSize;  // added to an index: the step is taken, its events are not emitted
  static constexpr std::size_t kFewMarks = 3;    // in a block: their mispredictions cost less than one more pass

  static AnimatorCore& CoreOf(auto& animator) { return Access::DataOf(animator).core; }

  template <class Block>
  static IndexList SetMarkedAside(IndexList due, Block block, IndexList& marked) {
    IndexList unmarked = due.Emptied();
    for (const Index i : due) {
      const std::size_t is_marked = IsMarked(CoreOf(block[i])) ? 1 : 0;
      marked.AppendIf(is_marked, i);
      unmarked.AppendIf(is_marked ^ 1, i);
    }
    return unmarked;
  }

  // Gives those that cannot take a plain step, or have events to emit for it.
  template <bool kHeard, class Block, class Show>
  ANIMGRAPH_DETAIL_NOINLINE IndexList TakeSteps(IndexList due, Block block, Show show) const {
    IndexList left_over = due.Emptied();
    const BindingTable bindings = visits_.bindings();
    const std::uint32_t heard = visits_.heard_steps();
    for (const Index i : due) {
      AnimatorCore& core = CoreOf(block[i]);
      const FrameStep& step = bindings.Of(core).steps[core.frame()];
      if (IsPlain(core, step)) [[likely]] {
        if constexpr (kHeard) left_over.AppendIf((step.marks & heard) != 0 ? 1 : 0, i + kStepped);
        if (const Frame* frame = TakeStep(core, step)) [[likely]] {
          show(i, *frame);
        }
      } else {
        left_over.AppendIf(1, i);
      }
    }
    return left_over;
  }

  // Merges the two lists, unless nobody listens and order does not matter. Gives the number of marked ones.
  template <class Block, class Show>
  ANIMGRAPH_DETAIL_NOINLINE std::size_t VisitTheRest(IndexList marked, IndexList left_over, Block block,
                                                     const Entity* entities, Show show) const {
    const Visits<Entity> visits = visits_;
    auto marks = static_cast<std::size_t>(marked.end() - marked.begin());
    marked.AppendIf(0, kNoIndex);
    const Index* next_marked = marked.begin();
    for (const Index* entry = left_over.begin();; ++entry) {
      const Index bound = entry != left_over.end() && visits.listening() ? *entry % kBlockSize : kNoIndex;
      for (Index i = 0; (i = *next_marked) < bound; ++next_marked) {
        if (const Frame* frame = visits.Marked(Access::DataOf(block[i]), entities[i])) show(i, *frame);
      }
      if (entry == left_over.end()) return marks;
      const Index i = *entry % kBlockSize;
      auto& data = Access::DataOf(block[i]);
      if (*entry >= kStepped) {
        visits.EmitStep(data.core, entities[i]);
        continue;
      }
      marks += IsMarked(data.core) ? 1U : 0U;
      if (const Frame* frame = visits_.General(data.core, data.room(), entities[i])) show(i, *frame);
    }
  }

  Visits<Entity> visits_;
  bool expects_marks_ = true;
};

}  // namespace animgraph::detail
