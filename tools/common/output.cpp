#include "common/output.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>
#include <system_error>

#include "animgraph/messages.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::tools {
namespace {

namespace fs = std::filesystem;

// Why a file cannot be written.
struct Refusal {
  std::string cause;
};

std::string LastCause() { return std::generic_category().message(errno != 0 ? errno : EIO); }

std::FILE* Open(const fs::path& path, const char* mode) {
  errno = 0;
  std::FILE* file = std::fopen(path.string().c_str(), mode);
  if (file == nullptr) throw Refusal{LastCause()};
  return file;
}

void WriteAndClose(std::FILE* file, const std::string& bytes) {
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  if (std::fclose(file) != 0 || !written) throw Refusal{LastCause()};
}

bool HasBytes(const fs::path& path, const std::string& bytes) {
  return fs::file_size(path) == bytes.size() && Concat(std::ifstream{path, std::ios::binary}.rdbuf()) == bytes;
}

// Also through a link to a file that is not there yet, which `weakly_canonical` leaves alone.
fs::path BehindLinks(const fs::path& path) {
  constexpr int kMostLinks = 40;
  fs::path place = fs::weakly_canonical(fs::absolute(path));
  for (int links = 0; fs::is_symlink(place); ++links) {
    if (links == kMostLinks) throw Refusal{std::generic_category().message(ELOOP)};
    place = fs::weakly_canonical(place.parent_path() / fs::read_symlink(place));
  }
  return place;
}

// Files that wait beside their places. Unless all get there, its end leaves the disk as it was.
class Staging {
 public:
  Staging() = default;
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;

  ~Staging() {
    std::error_code ignored;
    for (const Staged& file : files_) {
      if (file.placed && !done_ && file.backup.empty()) fs::remove(file.place, ignored);
      if (file.placed && !done_ && !file.backup.empty()) fs::rename(file.backup, file.place, ignored);
      fs::remove(file.fresh, ignored);
      fs::remove(file.backup, ignored);
    }
    for (auto folder = folders_.rbegin(); folder != folders_.rend() && !done_; ++folder) fs::remove(*folder, ignored);
  }

  // `may_be_undone` is false for the last, after which nothing can fail.
  void Add(const OutputFile& output, bool may_be_undone) {
    subject = output.path;
    const fs::file_status status = fs::status(output.path);
    if (fs::is_directory(status) || !output.path.has_filename()) throw Refusal{"it is a folder; name a file"};
    if (fs::is_other(status)) return WriteAndClose(Open(output.path, "wb"), output.bytes);
    const fs::path place = BehindLinks(output.path);
    const bool replaces = fs::exists(place);
    if (replaces && HasBytes(place, output.bytes)) return;
    if (replaces) std::fclose(Open(place, "ab"));  // a rename would not heed that it is read-only
    MakeFolder(place.parent_path());
    Staged& file = files_.emplace_back(Staged{output.path, place});
    const fs::path fresh = place.parent_path() / Concat(".animgraph-", std::random_device{}(), ".new");
    std::FILE* opened = Open(fresh, "wbx");
    file.fresh = fresh;
    WriteAndClose(opened, output.bytes);
    if (replaces) fs::permissions(fresh, fs::status(place).permissions());
    if (replaces && may_be_undone) fs::copy_file(place, file.backup = fs::path{fresh}.replace_extension(".old"));
  }

  void Commit() {
    for (Staged& file : files_) {
      subject = file.given;
      fs::rename(file.fresh, file.place);
      file.placed = true;
    }
    done_ = true;
  }

  fs::path subject;  // the file at hand, as it was given

 private:
  struct Staged {
    fs::path given;
    fs::path place;
    fs::path fresh{};
    fs::path backup{};
    bool placed = false;
  };

  void MakeFolder(const fs::path& folder) {
    if (fs::is_directory(folder)) return;
    const std::string name = QuoteName(ToUtf8(folder));
    if (fs::exists(folder)) throw Refusal{name + " is not a folder"};
    if (folder.has_relative_path()) MakeFolder(folder.parent_path());
    std::error_code error;
    if (fs::create_directory(folder, error)) folders_.push_back(folder);
    if (error) throw Refusal{Concat("the folder ", name, " is missing, and cannot be made: ", error.message())};
  }

  std::vector<Staged> files_;
  std::vector<fs::path> folders_;  // that it made, outermost first
  bool done_ = false;
};

void RefuseToOverwrite(const fs::path& path, const std::vector<fs::path>& inputs, IfExists existing) {
  const fs::path place = fs::is_other(path) ? path : BehindLinks(path);
  for (const fs::path& input : inputs) {
    std::error_code ignored;
    if (fs::equivalent(place, input, ignored))
      throw Refusal{"it would overwrite the input " + QuoteName(ToUtf8(input)) + "; name another file"};
  }
  if (existing == IfExists::kRefuse && (fs::exists(place) || fs::is_symlink(path)))
    throw Refusal{"it exists already; move it away, or choose another name"};
}

}  // namespace

Report WriteFiles(const std::vector<OutputFile>& files, const std::vector<fs::path>& inputs, IfExists existing) {
  Staging staging;
  std::string cause;
  try {
    for (const OutputFile& file : files) RefuseToOverwrite(staging.subject = file.path, inputs, existing);
    for (const OutputFile& file : files) staging.Add(file, &file != &files.back());
    staging.Commit();
    return {};
  } catch (const Refusal& refusal) {
    cause = refusal.cause;
  } catch (const fs::filesystem_error& error) {
    cause = error.code().message();
  }
  return FileError(DiagnosticCode::kUnwritableFile, "cannot write this file, so nothing was written: " + cause,
                   ToUtf8(staging.subject));
}

std::string WatchedOutput::Finish() {
  sync();
  return fault_;
}

std::streamsize WatchedOutput::xsputn(const char* bytes, std::streamsize count) {
  return Note(inner_->sputn(bytes, count) == count) ? count : 0;
}

WatchedOutput::int_type WatchedOutput::overflow(int_type byte) {
  constexpr int_type kEnd = traits_type::eof();
  return byte == kEnd || Note(inner_->sputc(traits_type::to_char_type(byte)) != kEnd) ? 0 : kEnd;
}

int WatchedOutput::sync() { return Note(inner_->pubsync() == 0) ? 0 : -1; }

bool WatchedOutput::Note(bool succeeded) {
  if (!succeeded && fault_.empty()) fault_ = LastCause();
  return succeeded;
}

}  // namespace animgraph::tools
