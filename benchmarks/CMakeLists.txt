add_executable(animgraph_benchmarks
  paired.cpp hero.cpp shooter.cpp request.cpp playback.cpp automatic.cpp entt.cpp threads.cpp load.cpp poll.cpp
  skins.cpp)
target_compile_definitions(animgraph_benchmarks PRIVATE NDEBUG)  # as a game ships
target_precompile_headers(animgraph_benchmarks PRIVATE <animgraph/animgraph.hpp> <animgraph/json.hpp> <catch_shim.hpp>)
target_link_libraries(animgraph_benchmarks PRIVATE
  animgraph_strict animgraph::compiled animgraph_catch animgraph_entt Threads::Threads)
set_target_properties(animgraph_benchmarks PROPERTIES  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(ANIMGRAPH_BUILD_TESTS)
  # Checks only that the contenders agree; no test depends on a time.
  add_test(NAME benchmarks_agree COMMAND animgraph_benchmarks)
  set_tests_properties(benchmarks_agree PROPERTIES ENVIRONMENT ANIMGRAPH_BENCHMARK_QUICK=1)
endif()
