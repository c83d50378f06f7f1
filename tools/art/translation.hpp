// A file of another format, rewritten as JSON that the library reads. So the library's rules are not written twice.
#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/files.hpp"
#include "animgraph/messages.hpp"

namespace animgraph::art {

// The first two count a map together with its tilesets.
inline constexpr std::size_t kMaxTextBytes = std::size_t{16} << 20;
inline constexpr std::size_t kMaxXmlItems = 2'000'000;  // tags and attributes
inline constexpr std::size_t kMaxJsonItems = 200'000;   // keys and values
inline constexpr std::size_t kMaxTranslatedFrames = 100'000;
inline constexpr std::size_t kMaxSheetPathBytes = 1024;

// Stops soon after kMaxTextBytes. Nothing unless it is an ordinary file that can be read.
std::optional<std::string> ReadTextBytes(const std::filesystem::path& path);

// Where a path leads that a tool wrote into `file`. Of an absolute one only the file name counts, as in the library.
std::filesystem::path PathNamedIn(const std::filesystem::path& file, std::string written);

// `"key": value,` and a space, for a value that is JSON already. The library allows the last comma.
std::string JsonMember(std::string_view key, std::string_view value);

// Each line of the JSON stands for one place in the user's files, where the library's diagnostics are moved to.
class Translation {
 public:
  explicit Translation(std::string path) : path_(std::move(path)) {}

  const std::string& path() const { return path_; }
  const std::vector<std::filesystem::path>& files() const { return files_; }

  // Keeps a file's text for diagnostics. Null, with an error, if it is too large or could not be decoded.
  const SourceText* Adopt(SourceText source, std::size_t bytes, const std::string& name);

  // Ask before parsing a text into a tree, which takes many times its size.
  bool HasRoomForXml(const SourceText& source);
  bool HasRoomForJson(const SourceText& source);

  bool HasRoomForFrames(std::size_t count, const SourcePlace& place);
  bool has_frames() const { return frames_ > 0; }

  // As a JSON string. Every frame gets a copy, so a long one is an error, as is one that a bank could not hold.
  std::string SheetPath(std::string_view path, const SourcePlace& place);

  // `json` must have no line break.
  void AddLine(const SourcePlace& place, std::string_view json);
  const std::string& json() const { return json_; }

  void Error(DiagnosticCode code, const SourcePlace& place, std::string message);
  void Warn(const SourcePlace& place, std::string message);
  bool failed() const { return failed_; }

  // Has the library read and compile the JSON, and adds all diagnostics to `report`. Nothing after any error.
  std::optional<ParsedFile> Finish(Report& report);

 private:
  bool Spend(std::size_t& spent, std::size_t more, std::size_t limit, const SourcePlace& place, std::string_view what);
  bool HasRoomForItems(const SourceText& source, std::string_view marks, std::size_t limit, std::string_view what);
  void Relocate(const Diagnostic& diagnostic);

  std::string path_;
  std::deque<SourceText> sources_;  // places point into them
  std::vector<std::filesystem::path> files_;
  std::string json_;
  std::vector<SourcePlace> place_of_line_;
  ReportBuilder diagnostics_;
  Report unplaced_;  // what needs no moving
  std::size_t bytes_ = 0;
  std::size_t items_ = 0;
  std::size_t frames_ = 0;
  bool failed_ = false;
};

}  // namespace animgraph::art
