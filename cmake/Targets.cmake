# What every target of the project has in common.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /fp:precise /bigobj)
    # The deepest design that the limits allow needs more than Windows' 1 MB of stack.
    add_link_options(/STACK:8388608)
else()
    # Fused multiply-adds would make a fight differ between machines.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers -ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports these inside std::string and std::variant when it optimises.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

# Adds every source in the folders to the target; in a unity build each folder is one translation unit.
function(buffsmith_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BUFFSMITH_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Precompiled headers pay only when files are compiled one by one.
function(buffsmith_precompile target)
    if(NOT BUFFSMITH_UNITY)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()
