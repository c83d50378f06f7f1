// A game's own ANIMGRAPH_ASSERT. It must hold for a whole program, so this is one of its own.
#include <cstdlib>

[[noreturn]] static void PassTheTest(const char* message) { std::_Exit(message[0] != '\0' ? 0 : 1); }

#define ANIMGRAPH_ASSERT(condition, message) ((condition) ? static_cast<void>(0) : PassTheTest(message))

#include <animgraph/animgraph.hpp>

static_assert(animgraph::TickDuration(0, 50).count() == 20'000);

int main() {
  static_cast<void>(animgraph::TickDuration(0, 0));  // a programmer's error
  return 1;
}
