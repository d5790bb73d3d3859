find_package(QCustomPlotQt6 REQUIRED)

add_library(buffsmith_ui STATIC)
buffsmith_add_folders(buffsmith_ui theme document charts studies report views editors exchange window)
buffsmith_precompile(buffsmith_ui <QtWidgets> <deque> <filesystem> <stop_token> <thread> <unordered_set> <variant>)
# With the compiler's macros, the moc of Qt 6.4 reads <concepts> and fails on it.
set_target_properties(buffsmith_ui PROPERTIES AUTOMOC ON AUTORCC ON AUTOMOC_COMPILER_PREDEFINES OFF)
# Qt does the heavy work, so more would only slow the build.
target_compile_options(buffsmith_ui PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
target_compile_definitions(buffsmith_ui PUBLIC BUFFSMITH_VERSION="${PROJECT_VERSION}")
target_link_libraries(buffsmith_ui
    PUBLIC Buffsmith::exchange Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

# Examples and the manual travel inside the program, so that it needs no files beside it.
function(buffsmith_embed name base)
    list(TRANSFORM ARGN PREPEND ${base}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(buffsmith_ui ${name} PREFIX / BASE ${base} FILES ${files})
endfunction()
buffsmith_embed(looks ${PROJECT_SOURCE_DIR}/resources *.qss *.html icons/*.svg)
buffsmith_embed(reading ${PROJECT_SOURCE_DIR} examples/*.buff.json docs/*.md docs/*.png)

set(translation ${PROJECT_SOURCE_DIR}/resources/zh_CN.ts)
set(chinese ${CMAKE_CURRENT_BINARY_DIR}/buffsmith_zh_CN.qm)
add_custom_command(OUTPUT ${chinese} COMMAND Qt6::lrelease -silent ${translation} -qm ${chinese} DEPENDS ${translation})
qt_add_resources(buffsmith_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${chinese})
add_custom_target(translate
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/texts
            -P ${PROJECT_SOURCE_DIR}/cmake/Translate.cmake)
