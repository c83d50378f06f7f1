// Runs code that should hit an assert, in a process of its own.
#pragma once

#if defined(__linux__) && !defined(NDEBUG)
#define ANIMGRAPH_TEST_ASSERTS

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <string>

namespace animgraph::test {

// What `action` printed before it aborted; empty if it did anything else.
template <class Action>
std::string AssertMessageOf(const Action& action) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return {};
  const pid_t child = fork();
  if (child == 0) {
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    static_cast<void>(std::signal(SIGABRT, SIG_DFL));  // Catch2 would report it
    dup2(ends[1], STDERR_FILENO);
    action();
    _exit(0);
  }
  close(ends[1]);
  std::string message;
  for (char byte = 0; read(ends[0], &byte, 1) == 1;) message += byte;
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT ? message : std::string{};
}

}  // namespace animgraph::test

#endif
