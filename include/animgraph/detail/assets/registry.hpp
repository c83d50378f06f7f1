// The manager's insides: names, assets and bindings.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "animgraph/animator.hpp"
#include "animgraph/detail/assets/asset_table.hpp"
#include "animgraph/detail/compile/binding/binding_data.hpp"

namespace animgraph::detail {

// The bindings by number. Good until the next bind or load.
class BindingTable {
 public:
  explicit BindingTable(const std::unique_ptr<BindingData>* bindings) : bindings_(bindings) {}
  ANIMGRAPH_DETAIL_INLINE const BindingData& Of(const AnimatorCore& core) const { return *bindings_[core.binding()]; }

 private:
  const std::unique_ptr<BindingData>* bindings_;
};

// One combination of graph, bank and mode, through all the bindings that reloads make for it.
struct Line {
  struct Key {
    Index graph;
    Index bank;
    bool automatic;  // as asked for

    friend bool operator==(const Key&, const Key&) = default;
    friend bool operator<(const Key& a, const Key& b) {
      return std::tie(a.graph, a.bank, a.automatic) < std::tie(b.graph, b.bank, b.automatic);
    }
  };

  Key key;
  Index index;
};

// What was last read from a file, so that a folder's reload can tell what changed.
struct FileRecord {
  // Another file that it named.
  struct Part {
    std::string path;
    std::uint64_t content;
  };

  std::uint64_t content = 0;  // a hash
  bool refused = false;
  bool left_out = false;  // it is loaded only as a part of another
  bool is_ours = false;   // a graph or a bank, not an export
  bool is_graph = false;
  std::string_view id{};  // of what it last supplied
  std::string path{};     // as it was given
  std::vector<Part> parts{};
};

class Registry {
 public:
  explicit Registry(const Limits& chosen) : limits(chosen) {
    bindings_.push_back(std::make_unique<BindingData>(MakeBinding(no_bank_)));  // 0: that of an unattached animator
  }

  BindingTable bindings() const { return BindingTable{bindings_.data()}; }
  ANIMGRAPH_DETAIL_INLINE const BindingData& BindingOf(const AnimatorCore& core) const { return bindings().Of(core); }
  bool Owns(const AnimatorCore& core) const { return core.binding() < bindings_.size(); }
  bool Owns(const BindingData& binding) const {
    return binding.number < bindings_.size() && bindings_[binding.number].get() == &binding;
  }

  bool any_retired() const { return any_retired_; }
  const std::vector<Line>& lines() const { return lines_; }

  // The binding that now stands for `binding`, which may be itself. Null after an unload.
  const BindingData* Current(const BindingData& binding) const { return current_[binding.line]; }

  // Null on errors. Only the first bind of a combination writes anything, or gives warnings.
  const BindingData* Bind(const BindOptions& options, Report& report) {
    const Line::Key key{graphs.Find(options.graph), banks.Find(options.bank),
                        options.automatic && !options.graph.empty()};
    if (options.graph.empty() && options.bank.empty()) {
      report.Append(Failure(DiagnosticCode::kBadValue, "a binding needs a graph, a bank or both"));
    }
    if (key.graph == kNoIndex && !options.graph.empty()) {
      report.Append(Failure(DiagnosticCode::kUnknownGraph, NotLoaded("graph", options.graph, graphs.Ids())));
    }
    if (key.bank == kNoIndex && !options.bank.empty()) {
      report.Append(Failure(DiagnosticCode::kUnknownBank, NotLoaded("bank", options.bank, banks.Ids())));
    }
    if (!report.ok()) return nullptr;

    const auto place = std::lower_bound(lines_.begin(), lines_.end(), key,
                                        [](const Line& line, const Line::Key& wanted) { return line.key < wanted; });
    if (place != lines_.end() && place->key == key) return current_[place->index];
    std::unique_ptr<BindingData> binding = Combine(graphs[key.graph], banks[key.bank], key.automatic, report);
    if (!binding) return nullptr;
    const Index line = lines_.insert(place, {key, CountOf(current_)})->index;
    current_.push_back(nullptr);
    Succeed(line, std::move(binding));
    return current_[line];
  }

  // A binding that has no number yet. Null on errors.
  std::unique_ptr<BindingData> Combine(const Graph* graph, const Bank* bank, bool asked_automatic,
                                       Report& report) const {
    if (bindings_.size() + lines_.size() >= AnimatorCore::kMaxBindings) {
      report.Append(Failure(DiagnosticCode::kLimit, "this manager has used up its 16 million binding numbers"));
      return nullptr;
    }
    const BankData& clips = bank != nullptr ? Access::DataOf(*bank) : no_bank_;
    if (graph == nullptr) return std::make_unique<BindingData>(MakeBinding(clips));
    const GraphData& states = Access::DataOf(*graph);
    const bool automatic = asked_automatic || states.automatic;
    if (automatic) report.Append(states.condition_faults);
    const bool runnable = !automatic || states.condition_faults.ok();
    Reporter reporter{states.sources};
    auto binding = std::make_unique<BindingData>(MakeBinding(states, clips, automatic && runnable, limits, reporter));
    binding->layout.asked_automatic = asked_automatic;
    report.Append(reporter.Finish());
    return runnable && !reporter.failed() ? std::move(binding) : nullptr;
  }

  // Retires the line's binding, and puts `binding` in its place; null ends the line.
  void Succeed(Index line, std::unique_ptr<BindingData> binding) {
    if (BindingData* old = std::exchange(current_[line], binding.get())) {
      *old = Retired(std::move(*old), no_bank_);
      any_retired_ = true;
    }
    if (!binding) return;
    binding->number = CountOf(bindings_);
    binding->line = line;
    bindings_.push_back(std::move(binding));
  }

  // False if it was not loaded.
  template <class Asset>
  bool Unload(Shelf<Asset>& shelf, Index Line::Key::*part, std::string_view id) {
    const Index index = shelf.Find(id);
    if (index == kNoIndex) return false;
    const auto uses_it = [&](const Line& line) { return line.key.*part == index; };
    for (const Line& line : lines_) {
      if (uses_it(line)) Succeed(line.index, nullptr);
    }
    std::erase_if(lines_, uses_it);
    shelf.Remove(index);
    return true;
  }

 private:
  static std::string NotLoaded(std::string_view kind, std::string_view id, const std::vector<std::string_view>& ids) {
    return Join({"no ", kind, " ", Quote(id), " is loaded", Suggest(id, ids)});
  }

  std::vector<std::unique_ptr<BindingData>> bindings_;  // by number, which is never used again
  bool any_retired_ = false;
  std::vector<Line> lines_;            // those that have not ended, sorted
  std::vector<BindingData*> current_;  // by line
  BankData no_bank_;

 public:
  const Limits limits;
  NamePool pool;
  NameTable sheets;
  Shelf<Graph> graphs;
  Shelf<Bank> banks;
  NameTable file_names;  // canonical paths
  std::vector<FileRecord> files;
};

}  // namespace animgraph::detail
