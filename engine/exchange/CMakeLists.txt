find_package(pugixml 1.11 REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)

add_library(buffsmith_exchange STATIC)
add_library(Buffsmith::exchange ALIAS buffsmith_exchange)
buffsmith_add_folders(buffsmith_exchange . code tables)
buffsmith_precompile(buffsmith_exchange <algorithm> <filesystem> <fmt/format.h> <functional> <map> <unordered_map>)
target_link_libraries(buffsmith_exchange
    PUBLIC Buffsmith::engine
    PRIVATE fmt::fmt pugixml::pugixml PkgConfig::libzip PkgConfig::xlsxwriter)
set_target_properties(buffsmith_exchange PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

set(template_folder ${PROJECT_SOURCE_DIR}/resources/export)
file(GLOB templates CONFIGURE_DEPENDS ${template_folder}/*)
add_custom_command(
    OUTPUT export_templates.inc
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${template_folder} -DOUTPUT=export_templates.inc
            -P ${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake
    DEPENDS ${templates} ${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake
    VERBATIM)
target_sources(buffsmith_exchange PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/export_templates.inc)
target_include_directories(buffsmith_exchange PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
