find_package(GTest REQUIRED)
include(GoogleTest)

# Optimising tests takes longer than running them.
set(unoptimised $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

add_library(buffsmith_test_support STATIC)
target_compile_options(buffsmith_test_support PRIVATE ${unoptimised})
buffsmith_add_folders(buffsmith_test_support support)
target_compile_definitions(buffsmith_test_support PRIVATE BUFFSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(buffsmith_test_support PUBLIC Buffsmith::engine GTest::gmock)

# buffsmith_add_tests(NAME FOLDERS folder... [LINK library...] [HEADERS header to precompile...])
function(buffsmith_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FOLDERS;LINK;HEADERS")
    add_executable(${name})
    buffsmith_add_folders(${name} ${given_FOLDERS})
    buffsmith_precompile(${name} <gmock/gmock.h> <filesystem> <functional> ${given_HEADERS})
    target_compile_options(${name} PRIVATE ${unoptimised})
    target_link_libraries(${name} PRIVATE buffsmith_test_support ${given_LINK})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
endfunction()

buffsmith_add_tests(engine_tests
    FOLDERS
        engine
        engine/edit
        engine/study
    LINK GTest::gtest_main)
if(BUFFSMITH_PROGRAMS)
    buffsmith_add_tests(cli_tests FOLDERS app LINK buffsmith_commands GTest::gtest_main)
    target_compile_definitions(cli_tests PRIVATE BUFFSMITH_CLI="$<TARGET_FILE:buffsmith-cli>")
    buffsmith_add_tests(exchange_tests FOLDERS engine/exchange LINK buffsmith_commands PkgConfig::libzip GTest::gtest_main)

    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    buffsmith_add_tests(ui_tests
        FOLDERS
            ui
            ui/document
            ui/window
            ui/editors
            ui/charts
            ui/studies
            ui/exchange
        LINK buffsmith_ui Qt6::Test
        HEADERS <QtWidgets> <QTest>)
    target_compile_definitions(ui_tests PRIVATE BUFFSMITH_CLI="$<TARGET_FILE:buffsmith-cli>")
    add_dependencies(ui_tests buffsmith-cli)
    add_test(NAME Translation.NothingIsLeftInEnglish
        COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/texts
                -DCHECK_ONLY=ON -P ${PROJECT_SOURCE_DIR}/cmake/Translate.cmake)

    option(BUFFSMITH_BENCH "Build the benchmarks" ON)
    if(BUFFSMITH_BENCH)
        add_subdirectory(bench)
    endif()
endif()

add_subdirectory(fuzz)
add_subdirectory(install)
