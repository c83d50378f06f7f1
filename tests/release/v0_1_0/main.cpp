// Runs the tests of the source file that the argument names, such as `saves`, or else all of them.
// `--print-saves` and `--print-games` print the records instead.
#include <exception>
#include <filesystem>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "check.hpp"
#include "records.hpp"

namespace release {
namespace {

struct Test {
  std::string group;
  const char* name;
  void (*run)();
};

std::vector<Test>& AllTests() {
  static std::vector<Test> tests;
  return tests;
}

int checks = 0;
int failures = 0;

int RunGroup(std::string_view group) {
  for (const Test& test : AllTests()) {
    if (!group.empty() && group != test.group) continue;
    const int checks_before = checks;
    const int failures_before = failures;
    test.run();
    CHECK(checks > checks_before);
    if (failures > failures_before) std::cout << "FAILED " << test.name << '\n';
  }
  std::cout << checks << " checks, " << failures << " failed\n";
  return checks > 0 && failures == 0 ? 0 : 1;
}

}  // namespace

Registration::Registration(const char* file, const char* name, void (*run)()) {
  AllTests().push_back({std::filesystem::path{file}.stem().string(), name, run});
}

void Verify(bool holds, const char* expression, const char* file, int line) {
  ++checks;
  if (holds) return;
  ++failures;
  std::cout << file << ':' << line << ": " << expression << '\n' << std::flush;
}

void VerifyText(std::string_view actual, std::string_view expected, const char* file, int line) {
  Verify(actual == expected, "the texts differ", file, line);
  if (actual != expected) std::cout << "  actual:   " << actual << "\n  expected: " << expected << '\n';
}

}  // namespace release

int main(int argc, char** argv) try {
  const std::string_view argument = argc > 1 ? argv[1] : "";
  if (argument == "--print-saves") {
    std::cout << release::RecordSaves();
  } else if (argument == "--print-games") {
    std::cout << release::RecordGames();
  } else {
    return release::RunGroup(argument);
  }
  return 0;
} catch (const std::exception& error) {
  std::cout << "FAILED with an exception: " << error.what() << '\n';
  return 1;
}
