// A test runner that needs nothing of the library, so that any header can be tested alone.
#pragma once

#include <string_view>

namespace release {

// Makes `run` a test of its file's group.
struct Registration {
  Registration(const char* file, const char* name, void (*run)());
};

void Verify(bool holds, const char* expression, const char* file, int line);
void VerifyText(std::string_view actual, std::string_view expected, const char* file, int line);

}  // namespace release

#define RELEASE_TEST(name)                                                \
  static void name();                                                     \
  static const ::release::Registration k##name{__FILE__, #name, &(name)}; \
  static void name()

#define CHECK(...) ::release::Verify(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define CHECK_TEXT(actual, expected) ::release::VerifyText(actual, expected, __FILE__, __LINE__)

// Ends the test if it fails.
#define REQUIRE(...)                                               \
  do {                                                             \
    const bool required = static_cast<bool>(__VA_ARGS__);          \
    ::release::Verify(required, #__VA_ARGS__, __FILE__, __LINE__); \
    if (!required) return;                                         \
  } while (false)
