cmake_minimum_required(VERSION 3.25)
project(Buffsmith VERSION 0.1.0 DESCRIPTION "A workbench for buffs, stats and damage" LANGUAGES CXX)

option(BUFFSMITH_PROGRAMS "Build the window and the command line; without them no Qt is needed" ON)
option(BUFFSMITH_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(BUFFSMITH_UNITY "Compile each folder as one file: quicker from scratch, slower after a small edit" ON)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(engine)
if(BUFFSMITH_PROGRAMS)
    # Found here, since every folder that links the embedded files must see it.
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport LinguistTools)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
include(cmake/Install.cmake)
if(BUFFSMITH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
