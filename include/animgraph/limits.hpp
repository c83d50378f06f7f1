// How large data may be. Past a limit, loading stops with a `limit` error that names it.
#pragma once

#include <cstddef>

namespace animgraph {

// Fixed by the animator's layout. States, directions and parameters are those of one graph.
inline constexpr std::size_t kMaxStates = 4096;
inline constexpr std::size_t kMaxDirections = 32;
inline constexpr std::size_t kMaxFrames = 1'000'000;  // of a bank, after ranges and mirrors
inline constexpr std::size_t kMaxWindows = 32;        // names in a bank
inline constexpr std::size_t kMaxParameters = 256;
inline constexpr std::size_t kMaxComparisons = 1024;  // distinct ones in a graph

inline constexpr std::size_t kMaxGroups = 1024;      // of a graph, junctions too
inline constexpr std::size_t kMaxGroupDepth = 16;    // groups inside each other
inline constexpr std::size_t kMaxValues = 256;       // that one string parameter lists
inline constexpr std::size_t kMaxVariants = 16'384;  // in a graph: its states' choices, times the values in their names
inline constexpr std::size_t kMaxPatterns = 4096;    // distinct ones in a graph; each is tried on every state
inline constexpr std::size_t kMaxClipPatterns = 256;   // in a bank's file; each is tried on every clip
inline constexpr std::size_t kMaxImports = 64;         // files that a bank imports, at any depth
inline constexpr std::size_t kMaxKeys = 250'000;       // of one JSON object
inline constexpr std::size_t kMaxConditionDepth = 32;  // brackets
inline constexpr std::size_t kMaxDiagnostics = 100;    // errors of one file, and likewise its warnings

// Limits that a game may raise or lower; give them to the manager's constructor.
struct Limits {
  std::size_t file_bytes = std::size_t{64} << 20;  // at most 1 GiB
  std::size_t json_depth = 64;                     // arrays and objects inside each other
  std::size_t json_values = 8'000'000;             // in a file; a small one takes 30 times its text in memory
  std::size_t transitions = 1'000'000;             // of a graph, after sharing
  std::size_t sequence_clips = 64;                 // that one state plays in a row, through `nextAnimation`
  std::size_t condition_length = 4096;             // characters
  std::size_t condition_terms = 4'000'000;         // comparisons and operators in all of a graph's distinct conditions
  std::size_t frame_attachments = 4'000'000;       // events, windows, boxes and keys of curves of a bank, after copies
};

}  // namespace animgraph
