# shellcheck shell=bash
# Sourced by the project's scripts.

# Compiles each header named on standard input alone, without exceptions or RTTI.
compile_headers() {
  xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} clang++ -std=c++20 -Iinclude -isystem build/entt/include \
    -isystem /usr/include/imgui -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Werror -fsyntax-only \
    -include {} -x c++ /dev/null
}
