# shellcheck shell=bash
# Sourced by the project's scripts.

# compile_alone HEADER [FLAGS]
compile_alone() {
  clang++ -std=c++20 -Iinclude -isystem build/entt/include -isystem /usr/include/imgui -fno-exceptions -fno-rtti \
    -Wall -Wextra -Wpedantic -Werror -DANIMGRAPH_STRICT -fsyntax-only "${@:2}" -include "$1" -x c++ /dev/null
}

# Compiles each header named on standard input alone, without exceptions or RTTI, and under ANIMGRAPH_STRICT. One that the
# mode changes is compiled in both modes, except src.hpp, which has only one.
compile_headers() {
  export -f compile_alone
  local header
  while read -r header; do
    [[ $header == */src.hpp ]] || echo "$header"
    if grep -q ANIMGRAPH_SEPARATE_COMPILATION "$header"; then echo "$header -DANIMGRAPH_SEPARATE_COMPILATION"; fi
  done | xargs -P "$(getconf _NPROCESSORS_ONLN)" -L 1 bash -c 'compile_alone "$@"' bash
}
