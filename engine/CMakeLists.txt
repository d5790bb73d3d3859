find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_library(buffsmith_engine STATIC)
add_library(Buffsmith::engine ALIAS buffsmith_engine)
buffsmith_add_folders(buffsmith_engine common modifier formula design check edit words presets rules fight study)
target_compile_features(buffsmith_engine PUBLIC cxx_std_20)
# These change no result, and let `floor` and `sqrt` be inlined.
target_compile_options(buffsmith_engine PRIVATE $<$<CONFIG:Edit>:-O1>
                       "$<$<NOT:$<BOOL:${MSVC}>>:-fno-math-errno;-fno-trapping-math>")
target_include_directories(buffsmith_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(buffsmith_engine
    PUBLIC Threads::Threads
    PRIVATE fmt::fmt PkgConfig::utf8proc $<BUILD_INTERFACE:Boost::headers>
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_target_properties(buffsmith_engine PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

if(BUFFSMITH_PROGRAMS)
    add_subdirectory(exchange)
endif()
