// One file that is being edited: its text as it is now, and what is known of it on disk.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "preview/editing/json_text.hpp"

namespace animgraph::editing {

class Document {
 public:
  // If the file cannot be read, it has `fresh_bytes` and counts as unchanged.
  explicit Document(std::filesystem::path path, std::string fresh_bytes = {});

  const std::filesystem::path& path() const { return path_; }
  const std::string& bytes() const { return bytes_; }  // as a save would write them
  const JsonText& json() const { return json_; }
  bool editable() const { return json_.root().is_object(); }

  // Whether it differs from what was last read or saved.
  bool unsaved() const { return bytes_ != base_; }

  // These three go by the last Look. A conflict is a file that others have changed under unsaved work.
  const std::optional<std::string>& on_disk() const { return on_disk_; }
  bool changed_outside() const { return on_disk_ && *on_disk_ != base_; }
  bool in_conflict() const { return on_disk_ && (changed_outside() || disputed_) && unsaved() && *on_disk_ != bytes_; }

  // True if the disk has other bytes than at the last look.
  bool Look();

  void SetBytes(std::string bytes);
  std::string Encoded(const JsonText& json) const;  // as the file is

  // Takes the bytes that are on disk as what its changes are changes of.
  void Rebase();

  // After a change by others was undone: it is in conflict until it agrees with the disk again.
  void Dispute() { disputed_ = unsaved(); }

 private:
  std::filesystem::path path_;
  std::optional<std::string> on_disk_;
  std::string base_;
  std::string bytes_;
  JsonText json_;
  bool disputed_ = false;
};

}  // namespace animgraph::editing
