// The text files in records/, which release 0.1.0 wrote.
#pragma once

#include <cstdint>
#include <fstream>
#include <map>
#include <string>

namespace release {

// The text of saves.txt and of games.txt, as this build would write it.
std::string RecordSaves();
std::string RecordGames();

// Each line is a key, a colon, a space and a value.
inline std::map<std::string, std::string> ReadRecords(const std::string& name) {
  std::map<std::string, std::string> records;
  std::ifstream file{RELEASE_FOLDER "/records/" + name};
  for (std::string line; std::getline(file, line);) {
    if (line.ends_with('\r')) line.pop_back();
    const auto colon = line.find(": ");
    records[line.substr(0, colon)] = line.substr(colon + 2);
  }
  return records;
}

inline std::string Hex(std::uint64_t number, int digits = 16) {
  std::string text;
  while (digits-- > 0) text += "0123456789abcdef"[(number >> (4 * digits)) & 15U];
  return text;
}

}  // namespace release
