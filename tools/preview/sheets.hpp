// The images of one bank, as textures that follow their files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "animgraph/bank.hpp"
#include "animgraph/report.hpp"

namespace animgraph::preview {

struct Sheet {
  std::shared_ptr<const unsigned> texture{};  // OpenGL's name for it
  Size size{};
  Size needed{};                 // by the bank's frames
  std::filesystem::path file{};  // empty if it was not found
  std::filesystem::file_time_type saved{};
  std::uintmax_t bytes = 0;
  std::string fault{};  // why the file could not be used; the texture is then the last good one
};

class Sheets {
 public:
  // The window must outlive it.
  explicit Sheets(std::string bank_path) : bank_path_(std::move(bank_path)) {}

  // Keeps just the sheets that this bank uses. Reload must follow.
  void Use(const Bank& bank);

  // True if a file came, went or was saved.
  bool Reload();

  // Null if the frame needs a placeholder.
  const Sheet* Find(const Frame& frame) const;

  Report Problems() const;

 private:
  std::string bank_path_;
  std::map<std::string, Sheet, std::less<>> sheets_;  // by the path as written
};

}  // namespace animgraph::preview
