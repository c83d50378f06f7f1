// Takes little-endian values from a stretch of an Aseprite file, and never reads past its end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "art/aseprite/sprite.hpp"

namespace animgraph::art::aseprite {

inline std::uint64_t LittleEndian(std::string_view bytes) {
  std::uint64_t value = 0;
  for (std::size_t i = bytes.size(); i > 0; --i) value = value << 8 | static_cast<unsigned char>(bytes[i - 1]);
  return value;
}

// Each of its calls may throw a Fault.
class Bytes {
 public:
  // `what` names the stretch in messages, and `offset` is where that starts in the file.
  Bytes(std::string_view bytes, std::string_view what, std::size_t offset)
      : rest_(bytes), what_(what), offset_(offset) {}

  std::string_view rest() const { return rest_; }
  std::size_t offset() const { return offset_; }

  std::string_view Take(std::size_t count);
  std::uint8_t Byte() { return static_cast<std::uint8_t>(LittleEndian(Take(1))); }
  std::uint16_t Word() { return static_cast<std::uint16_t>(LittleEndian(Take(2))); }
  std::uint32_t Dword() { return static_cast<std::uint32_t>(LittleEndian(Take(4))); }
  std::uint64_t Qword() { return LittleEndian(Take(8)); }
  int Short() { return static_cast<std::int16_t>(Word()); }
  int Long() { return static_cast<std::int32_t>(Dword()); }
  std::string_view Text() { return Take(Word()); }

  // Takes the rest as a zlib stream of just `size` bytes, and inflates no more than one beyond.
  std::string Inflate(std::size_t size);

  // `fault` continues "the cel at byte 200".
  [[noreturn]] void Damaged(std::string_view fault) const;
  [[noreturn]] void OverLimit(std::string_view fault, std::size_t most) const;

 private:
  std::string_view rest_;
  std::string_view what_;
  std::size_t offset_;
};

}  // namespace animgraph::art::aseprite
