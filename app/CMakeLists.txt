find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)

add_library(buffsmith_commands STATIC)
buffsmith_add_folders(buffsmith_commands cli)
buffsmith_precompile(buffsmith_commands <CLI/CLI.hpp> <fmt/core.h>)
target_compile_definitions(buffsmith_commands PRIVATE BUFFSMITH_VERSION="${PROJECT_VERSION}")
target_link_libraries(buffsmith_commands PUBLIC Buffsmith::exchange PRIVATE CLI11::CLI11 fmt::fmt)

add_executable(buffsmith-cli cli_main.cpp $<$<BOOL:${MSVC}>:${PROJECT_SOURCE_DIR}/resources/utf8.manifest>)
target_link_libraries(buffsmith-cli PRIVATE buffsmith_commands)

add_executable(buffsmith WIN32 window_main.cpp $<$<BOOL:${MSVC}>:${PROJECT_SOURCE_DIR}/resources/utf8.manifest>)
target_link_libraries(buffsmith PRIVATE buffsmith_ui)
