// A manager's bindings, by the numbers that animators hold.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/play/animator_data.hpp"

namespace animgraph::detail {

// What the hot loops keep of the store. Good until the next bind or load.
class BindingTable {
 public:
  BindingTable(std::span<const BindingData* const> bindings, const std::uint8_t* always_visited)
      : bindings_(bindings), always_visited_(always_visited) {}

  // The other members need it. Only the animator of a manager with more bindings can fail it.
  ANIMGRAPH_DETAIL_INLINE bool InRange(const AnimatorCore& core) const { return core.binding() < bindings_.size(); }

  ANIMGRAPH_DETAIL_INLINE const BindingData& Of(const AnimatorCore& core) const { return *bindings_[core.binding()]; }

  // 1 if an update must visit the animator whatever its countdown says, as when its binding is retired; else 0.
  ANIMGRAPH_DETAIL_INLINE std::uint8_t AlwaysVisited(const AnimatorCore& core) const {
    return always_visited_[core.binding()];
  }

 private:
  std::span<const BindingData* const> bindings_;
  const std::uint8_t* always_visited_;
};

// An animator has no bits to spare for its manager, so the numbers tell managers apart: they are scattered by a hash
// of what was bound, and most stay vacant. Managers that make the same binds in the same order give the same numbers.
// A vacant number has a binding without fast paths, so calls meet another manager's animator on their slow branch.
class BindingStore {
 public:
  // `bare` has no graph and no fast path. It gets the number 0, that of an unattached animator.
  explicit BindingStore(const BindingData& bare) : vacant_(std::make_unique<BindingData>(bare)) {
    vacant_->retired = true;
    Resize(kFewestNumbers);
    by_number_[0] = owned_.emplace_back(std::make_unique<BindingData>(bare)).get();
    always_visited_[0] = 0;
  }

  BindingTable table() const { return {by_number_, always_visited_.data()}; }
  std::size_t size() const { return owned_.size(); }

  bool Owns(Index number) const { return number < by_number_.size() && by_number_[number] != vacant_.get(); }
  bool Owns(const BindingData& binding) const { return Owns(binding.number) && by_number_[binding.number] == &binding; }

  // Gives it a number, which is never used again. `size()` must be below AnimatorCore::kMaxBindings.
  void Add(std::unique_ptr<BindingData> binding, bool always_visited) {
    if (size() * kNumbersForEach > by_number_.size())
      Resize((std::min)(by_number_.size() * 2, AnimatorCore::kMaxBindings));
    std::size_t number = Mix(HashOf(*binding) + size()) % by_number_.size();
    while (by_number_[number] != vacant_.get()) number = (number + 1) % by_number_.size();
    binding->number = static_cast<Index>(number);
    by_number_[number] = owned_.emplace_back(std::move(binding)).get();
    always_visited_[number] = always_visited ? 1 : 0;
  }

  void VisitAlways(Index number) { always_visited_[number] = 1; }

 private:
  static constexpr std::size_t kFewestNumbers = 1024;
  static constexpr std::size_t kNumbersForEach = 4;  // at least, until the numbers run out

  // Over what gives an animator's bytes their meaning.
  static std::uint64_t HashOf(const BindingData& binding) {
    std::uint64_t hash = binding.symbols.room_words;
    const auto add = [&hash](std::string_view text) { hash = Mix(hash ^ KeyOf(text)); };
    for (const ParameterSlot& slot : binding.symbols.parameters()) add(slot.name);
    if (const GraphData* graph = binding.graph) {
      add(graph->id);
      for (const NameTable* table : {&graph->state_names, &graph->directions})
        std::for_each(table->names().begin(), table->names().end(), add);
      for (const Condition& condition : graph->logic.conditions) add(condition.text);
      for (Index state = 0; state < graph->states.size(); ++state) {
        for (const Choice& choice : graph->choices[state]) add(choice.clip);
      }
    }
    add(binding.bank->id);
    return hash ^ Mix(binding.bank->frame_numbering);
  }

  void Resize(std::size_t numbers) {
    by_number_.resize(numbers, vacant_.get());
    always_visited_.resize(numbers, 1);
  }

  std::vector<const BindingData*> by_number_;
  std::vector<std::uint8_t> always_visited_;  // likewise
  std::unique_ptr<BindingData> vacant_;
  std::vector<std::unique_ptr<BindingData>> owned_;
};

}  // namespace animgraph::detail
