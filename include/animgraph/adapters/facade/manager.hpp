// The facade's manager: a singleton that prints its reports.
#pragma once

#include <cstdint>
#include <iostream>
#include <string_view>

#include "animgraph/manager.hpp"

namespace animgraph::facade {

class AnimationManager;
class AnimationSystem;

namespace detail {

struct Singletons {
  AnimationManager* manager = nullptr;
  AnimationSystem* system = nullptr;
};

// Null until AnimationSystem::Adopt.
ANIMGRAPH_DETAIL_VISIBLE inline Singletons& Adopted() {
  static Singletons adopted;
  return adopted;
}

enum class AssetKind : std::uint8_t { kGraph, kBank };

// The loaders are templates, so that only the file that loads needs Boost.
template <class Path>
Report LoadFolder(animgraph::AnimationManager& manager, const Path& folder) {
  static_assert(
      requires { LoadDirectory(manager, folder); }, "animgraph: include <animgraph/json.hpp> to load files");
  return LoadDirectory(manager, folder);
}

// A file that is too broken to tell is of neither kind, so that loading it reports why.
template <class Path>
bool HoldsOtherKind(const animgraph::AnimationManager& manager, const Path& file, AssetKind kind) {
  static_assert(
      requires { ParseFile(file, manager.limits()); }, "animgraph: include <animgraph/files.hpp> to load by kind");
  const auto parsed = ParseFile(file, manager.limits());
  return kind == AssetKind::kGraph ? parsed.bank() != nullptr : parsed.graph() != nullptr;
}

template <class Path>
Report LoadFileOfKind(animgraph::AnimationManager& manager, const Path& file, AssetKind kind) {
  if (!HoldsOtherKind(manager, file, kind)) return LoadFile(manager, file);
  return animgraph::detail::Failure(
      DiagnosticCode::kUnknownKind,
      kind == AssetKind::kGraph ? "this file holds a bank, not a graph" : "this file holds a graph, not a bank",
      std::string{ParseFile(file, manager.limits()).files().front()});
}

template <class Path>
Report LoadFolderOfKind(animgraph::AnimationManager& manager, const Path& folder, AssetKind kind) {
  Report of_listing;
  static_assert(
      requires { FindDataFiles(folder, of_listing); }, "animgraph: include <animgraph/files.hpp> to load by kind");
  auto others = FindDataFiles(folder, of_listing);
  if (others.empty()) return of_listing;
  std::erase_if(others, [&](const auto& file) { return !HoldsOtherKind(manager, file, kind); });
  return LoadFiles(manager, decltype(others)(1, folder), others);
}

}  // namespace detail

class AnimationManager : public animgraph::AnimationManager {
 public:
  ANIMGRAPH_DETAIL_VISIBLE static AnimationManager& Get() {
    if (AnimationManager* adopted = detail::Adopted().manager) return *adopted;
    static AnimationManager manager;
    return manager;
  }

  // Graphs and banks alike. It prints the diagnostics, and gives false if there were errors.
  template <class Path>
  bool LoadDirectory(const Path& folder) {
    return Print(detail::LoadFolder(*this, folder));
  }

  // Likewise for one file. One of the other kind is an error. These four need <animgraph/files.hpp>.
  template <class Path>
  bool LoadAnimationBank(const Path& file) {
    return Print(detail::LoadFileOfKind(*this, file, detail::AssetKind::kBank));
  }

  template <class Path>
  bool LoadAnimationGraph(const Path& file) {
    return Print(detail::LoadFileOfKind(*this, file, detail::AssetKind::kGraph));
  }

  // These give how many were loaded. Files of the other kind are left for the other call.
  template <class Path>
  int LoadAnimationBanksFromDirectory(const Path& folder) {
    return PrintAndCount(detail::LoadFolderOfKind(*this, folder, detail::AssetKind::kBank));
  }

  template <class Path>
  int LoadAnimationGraphsFromDirectory(const Path& folder) {
    return PrintAndCount(detail::LoadFolderOfKind(*this, folder, detail::AssetKind::kGraph));
  }

  // Entities that use one are released at their next call or update.
  void UnloadAllBanks() {
    for (const std::string_view id : BankIds()) UnloadBank(id);
  }

  // These print a line for each. BankIds and GraphIds give the ids.
  void ListLoadedBanks() const {
    Line() << "Banks: " << BankIds().size() << '\n';
    for (const std::string_view id : BankIds())
      *log_ << "  " << animgraph::detail::Printable(id) << ", clips: " << GetBank(id)->clip_names().size() << '\n';
  }

  void ListLoadedGraphs() const {
    Line() << "Graphs: " << GraphIds().size() << '\n';
    for (const std::string_view id : GraphIds())
      *log_ << "  " << animgraph::detail::Printable(id) << ", states: " << GetGraph(id)->state_names().size() << '\n';
  }

  // For the report of any other load or reload.
  bool Print(const Report& report) const {
    for (const Diagnostic& diagnostic : report.diagnostics) {
      Line() << (diagnostic.severity == Severity::kError ? "Error: " : "Warning: ") << diagnostic.message << '\n';
      if (diagnostic.file.empty()) continue;
      *log_ << "  in " << animgraph::detail::Printable(diagnostic.file);
      if (diagnostic.line > 0) *log_ << ':' << diagnostic.line << ':' << diagnostic.column;
      *log_ << '\n';
    }
    return report.ok();
  }

  // std::cerr at first.
  void SetLog(std::ostream& log) { log_ = &log; }

 private:
  AnimationManager() = default;

  std::ostream& Line() const { return *log_ << "[AnimationManager] "; }

  int PrintAndCount(const Report& report) const {
    Print(report);
    return static_cast<int>(report.graphs.size() + report.banks.size());
  }

  std::ostream* log_ = &std::cerr;
};

}  // namespace animgraph::facade
