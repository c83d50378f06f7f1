// The subcommands of `animgraph`. Each returns the exit status.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/fwd.hpp"
#include "art/starter/arguments.hpp"

namespace animgraph::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kBadData = 1;
inline constexpr int kWrongUse = 2;

struct CheckOptions {
  std::vector<std::string> paths;
  std::string bank;
  std::vector<std::string> binds;    // as `GRAPH=BANK`
  std::vector<std::string> parts;    // as `PART=BANK`
  std::vector<std::string> allowed;  // codes of warnings to leave out
  std::optional<std::size_t> budget;
  bool sheets = false;
  bool automatic = false;
  bool strict = false;
  bool json = false;
};

struct RunOptions {
  std::string graph;
  std::string bank;
  bool automatic = false;
  std::string script;
};

struct InitOptions {
  std::string art;  // a file, or a folder of strips
  animgraph::art::StarterArguments starter;
};

struct PackOptions {
  std::vector<std::string> paths;
  std::string folder;
  std::vector<std::string> parts;  // layers
};

struct RepackOptions {
  std::vector<std::string> paths;
};

struct DiagramOptions {
  std::string graph;
  std::string format = "dot";
  bool automatic = false;
  std::string out;  // empty for standard output
};

struct ConvertOptions {
  std::string path;
  std::string id;   // empty to keep the file's
  std::string out;  // empty for standard output
};

struct HeaderOptions {
  std::vector<std::string> paths;
  std::string outer_namespace = "anim";
  std::string out;  // empty for standard output
};

int Check(const CheckOptions& options);
int Diagram(const DiagramOptions& options);
int Header(const HeaderOptions& options);
int Convert(const ConvertOptions& options);
int Init(const InitOptions& options);
int Pack(const PackOptions& options);
int Repack(const RepackOptions& options);
int Run(const RunOptions& options);

bool IsNamespaceName(std::string_view name);

// Prints the text or, if `out` names a file, writes that. A failure is printed too. Gives the exit status.
int Deliver(std::string text, const std::string& out, const std::vector<std::filesystem::path>& inputs);

using IdPair = std::pair<std::string_view, std::string_view>;

// The pairs of ids that `LEFT=RIGHT` stands for, where either side may be a pattern. A side that matches no id stays as
// it is written, so that binding it gives the error.
std::vector<IdPair> PairsOf(std::string_view written, std::span<const std::string_view> left_ids,
                            std::span<const std::string_view> right_ids);

// A sheet that is found must be large enough, whether it must exist or not.
Report CheckSheets(const Bank& bank, bool must_exist);

enum class AssetKind { kGraph, kBank };

// Loads the file given to `--graph` or `--bank`, and gives its id. Empty if there is no path, or on errors.
std::string_view LoadOption(AnimationManager& manager, AssetKind kind, const std::string& path, Report& report);

}  // namespace animgraph::cli
