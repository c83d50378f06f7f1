// What the manager remembers of a file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/report.hpp"

namespace animgraph::detail {

// What the file system tells of a file without opening it.
struct FileStamp {
  std::int64_t written = 0;  // in ticks of the file system's clock
  std::uintmax_t size = 0;

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

// What was last seen at one spelling of a path.
struct FileSighting {
  std::optional<FileStamp> stamp{};  // only if any later save must change it
  std::uint64_t content = 0;         // a hash
  std::uint64_t call = 0;            // the loading call that last looked
  Index record = 0;                  // of the file that it led to
};

// What was last read from a file, so that a folder's reload can tell what changed.
struct FileRecord {
  // Another file that it named.
  struct Dependency {
    std::string path;
    std::uint64_t content;
    Index record;
  };

  std::uint64_t content = 0;  // a hash
  bool refused = false;
  bool left_out = false;  // it is loaded only as a part of another
  bool is_ours = false;   // a graph or a bank, not an export
  bool is_graph = false;
  bool is_foreign = false;         // plainly not ours, and it never was
  bool has_no_animations = false;  // an export that never had an animation
  std::string_view id{};           // of what it last supplied
  std::string path{};              // as it was given
  std::vector<Dependency> parts{};

  // These tell when a file that was refused is worth another try.
  std::optional<std::uint64_t> polled_at{};  // the manager's revision, if a poll refused it
  Index id_holder = kNoIndex;                // the record of the file whose id it asked for
  std::vector<Diagnostic> unusable{};        // why it holds no graph or bank at all, which only an edit can change
};

}  // namespace animgraph::detail
