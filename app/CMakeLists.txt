find_package(Boost 1.74 CONFIG REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)

add_library(buffsmith_commands STATIC)
buffsmith_add_folders(buffsmith_commands cli)
buffsmith_precompile(buffsmith_commands <CLI/CLI.hpp> <fmt/core.h>)
target_compile_definitions(buffsmith_commands PRIVATE BUFFSMITH_VERSION="${PROJECT_VERSION}")
target_link_libraries(buffsmith_commands PUBLIC Buffsmith::exchange PRIVATE Boost::headers CLI11::CLI11 fmt::fmt)

add_executable(buffsmith-cli cli_main.cpp $<$<BOOL:${MSVC}>:${PROJECT_SOURCE_DIR}/resources/utf8.manifest>)
target_link_libraries(buffsmith-cli PRIVATE buffsmith_commands)

# Loading Qt takes longer than a short run, so buffsmith-cli hands the commands that need it to this program beside it.
add_executable(buffsmith-cli-qt $<$<BOOL:${MSVC}>:${PROJECT_SOURCE_DIR}/resources/utf8.manifest>)
buffsmith_add_folders(buffsmith-cli-qt cli_qt)
target_link_libraries(buffsmith-cli-qt PRIVATE buffsmith_commands buffsmith_ui CLI11::CLI11)
add_dependencies(buffsmith-cli buffsmith-cli-qt)

add_executable(buffsmith WIN32 window_main.cpp $<$<BOOL:${MSVC}>:${PROJECT_SOURCE_DIR}/resources/utf8.manifest>)
target_link_libraries(buffsmith PRIVATE buffsmith_ui)
