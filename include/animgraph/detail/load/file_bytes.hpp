// The file system, without exceptions.
#pragma once

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "animgraph/name.hpp"
#include "animgraph/report.hpp"

namespace animgraph::detail {

// As UTF-8, with forward slashes.
inline std::string NameOf(const std::filesystem::path& path) {
  const std::u8string name = path.generic_u8string();
  return {name.begin(), name.end()};
}

inline std::filesystem::path PathOf(std::string_view utf8) { return std::u8string{utf8.begin(), utf8.end()}; }

// The same for every way to spell one file's path, whether it exists just now or not.
inline std::string CanonicalNameOf(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path canonical =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  return NameOf(error ? path : canonical);
}

// Stops soon after `most` bytes. Gives the reason if it cannot read, else nothing.
inline std::string ReadStream(std::istream& stream, std::size_t most, std::string& bytes) {
  std::array<char, 1 << 14> buffer{};
  while (stream && bytes.size() <= most) {
    stream.read(buffer.data(), buffer.size());
    bytes.append(buffer.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return stream.bad() ? std::generic_category().message(EIO) : std::string{};
}

inline std::string ReadFile(const std::filesystem::path& path, std::size_t most, std::string& bytes) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) return "it is a folder";
  errno = 0;
  std::ifstream file{path, std::ios::binary};
  return file ? ReadStream(file, most, bytes) : std::generic_category().message(errno != 0 ? errno : EIO);
}

struct FileBytes {
  FileBytes() = default;
  FileBytes(const std::filesystem::path& path, std::size_t most) : fault(ReadFile(path, most, bytes)), hash(Hash()) {}

  // For a path that a file names, which must not make us wait on a pipe or a device.
  static FileBytes OfPart(const std::filesystem::path& path, std::size_t most) {
    std::error_code error;
    if (std::filesystem::is_regular_file(path, error)) return {path, most};
    FileBytes none;
    none.fault = "it is not a file";
    none.hash = none.Hash();
    return none;
  }

  // Nothing if it could not be read.
  std::optional<std::string> TakeBytes() && { return fault.empty() ? std::optional{std::move(bytes)} : std::nullopt; }

  Report Failure(std::string name) const {
    return detail::Failure(DiagnosticCode::kUnreadableFile, "cannot read this file: " + fault, std::move(name));
  }

  std::string bytes;
  std::string fault;
  std::uint64_t hash = 0;  // never 0 once read, which stands for a file that was not seen before

 private:
  std::uint64_t Hash() const { return Mix(KeyOf(bytes) ^ Mix(KeyOf(fault))) | 1; }
};

}  // namespace animgraph::detail
