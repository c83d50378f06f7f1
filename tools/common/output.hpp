// How the tools write: whole files or none, and with the cause of a failure.
#pragma once

#include <filesystem>
#include <ostream>
#include <streambuf>
#include <string>
#include <vector>

#include "animgraph/report.hpp"

namespace animgraph::tools {

struct OutputFile {
  std::filesystem::path path;
  std::string bytes;  // text or binary, written as they are
};

enum class IfExists { kReplace, kRefuse };

// Writes all of the files, with any folders that they need. Otherwise it changes nothing, and gives one
// `unwritable-file` error. It never writes over one of `inputs`, by whatever path or link.
//
// Each is written beside its place and then renamed, so a reader sees the old file or the new. A file that is replaced
// keeps its permissions and the symbolic links to it; one that would not change keeps its time too. A device or a pipe
// is written to directly, which cannot be undone.
Report WriteFiles(const std::vector<OutputFile>& files, const std::vector<std::filesystem::path>& inputs,
                  IfExists existing);

// While it lives, it notes why a write to the stream failed, which the stream itself forgets.
class WatchedOutput : private std::streambuf {
 public:
  explicit WatchedOutput(std::ostream& stream) : stream_(stream), inner_(stream.rdbuf(this)) {}
  WatchedOutput(const WatchedOutput&) = delete;
  WatchedOutput& operator=(const WatchedOutput&) = delete;
  ~WatchedOutput() override { stream_.rdbuf(inner_); }

  // Flushes, and gives the cause of the first failure; empty if all was written.
  std::string Finish();

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int_type overflow(int_type byte) override;
  int sync() override;
  bool Note(bool succeeded);

  std::ostream& stream_;
  std::streambuf* inner_;
  std::string fault_;
};

}  // namespace animgraph::tools
