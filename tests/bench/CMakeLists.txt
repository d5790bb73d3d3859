find_package(benchmark REQUIRED)

# The limit for scalar code: the duel with every rule compiled in.
add_executable(duel_hardcoded baselines/duel_hardcoded.cpp)

add_executable(buffsmith_bench)
buffsmith_add_folders(buffsmith_bench .)
buffsmith_precompile(buffsmith_bench <QtWidgets> <benchmark/benchmark.h>)
target_compile_options(buffsmith_bench PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>)
target_link_libraries(buffsmith_bench PRIVATE buffsmith_test_support buffsmith_ui benchmark::benchmark Qt6::Test)
target_compile_definitions(buffsmith_bench PRIVATE
    BUFFSMITH_WINDOW="$<TARGET_FILE:buffsmith>"
    BUFFSMITH_CLI="$<TARGET_FILE:buffsmith-cli>" BUFFSMITH_HARDCODED="$<TARGET_FILE:duel_hardcoded>")
add_dependencies(buffsmith_bench buffsmith buffsmith-cli duel_hardcoded)
set_target_properties(buffsmith_bench duel_hardcoded PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
