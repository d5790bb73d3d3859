# Brings resources/translations/AREA.zh_CN.ts up to date with the sources, and fails while any text is untranslated.
#   cmake -DLUPDATE=PROGRAM -DSCRATCH=FOLDER [-DCHECK_ONLY=ON] -P cmake/Translate.cmake
cmake_minimum_required(VERSION 3.25)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# A folder that is named nowhere here belongs to `engine` or `window`.
set(areas editors charts studies exchange engine window)
set(editors_files "^(ui/editors|engine/words|engine/presets)/")
set(charts_files "^(ui/charts/|ui/views/|ui/report/|ui/document/(runner|results|background_job)|engine/study/(timeline|hit_))")
set(studies_files "^(ui/studies|engine/study)/")
set(exchange_files "^(ui|engine)/exchange/")
set(engine_files "^engine/")
set(window_files "^(ui/|app/window_main)")

# The engine has no Qt, so its texts are found by their form: the pattern of a message(), a sentence with a %1, and the
# labels, help and nouns of the field tables. Gives them as code for lupdate to read.
function(engine_texts file result)
    file(READ ${root}/${file} code)
    # These would split or join the items of a CMake list.
    string(REPLACE ";" "<semicolon>" code "${code}")
    string(REPLACE "[" "<open>" code "${code}")
    string(REPLACE "]" "<close>" code "${code}")
    string(REPLACE "\\\"" "<quote>" code "${code}")
    string(REPLACE "'\"'" "" code "${code}")
    string(REGEX REPLACE "\n *//[^\n]*" "" code "${code}")
    string(REGEX REPLACE "\"\n *\"" "" code "${code}")
    string(REGEX MATCHALL "(message\\([ \n]*)?\"[^\"\n]*\"(, {}, [a-z]+[A-Za-z]*\\(|, \"[a-z]+\", [a-z]+Fields|, \"stages\", {})?"
           literals "${code}")
    set(lines "")
    foreach(literal IN LISTS literals)
        if(literal MATCHES "^message" OR (file MATCHES "^engine/" AND literal MATCHES "%1")
           OR (file MATCHES "field_tables" AND literal MATCHES "^\"[A-Z]|\", "))
            string(REGEX MATCH "\"[^\"]*\"" literal "${literal}")
            string(APPEND lines "QT_TRANSLATE_NOOP(\"engine\", ${literal})\n")
        endif()
    endforeach()
    string(REPLACE "<semicolon>" ";" lines "${lines}")
    string(REPLACE "<open>" "[" lines "${lines}")
    string(REPLACE "<close>" "]" lines "${lines}")
    string(REPLACE "<quote>" "\\\"" lines "${lines}")
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE remaining RELATIVE ${root} ${root}/app/*.cpp ${root}/engine/*.cpp ${root}/engine/*.h ${root}/ui/*.cpp
     ${root}/ui/*.h)
file(REMOVE_RECURSE ${SCRATCH})
foreach(area IN LISTS areas)
    set(files ${remaining})
    list(FILTER files INCLUDE REGEX ${${area}_files})
    list(FILTER remaining EXCLUDE REGEX ${${area}_files})
    set(sources ${SCRATCH}/${area}.cpp)
    file(WRITE ${SCRATCH}/${area}.cpp "")
    foreach(file IN LISTS files)
        if(NOT file MATCHES "^engine/")
            list(APPEND sources ${root}/${file})
        endif()
        engine_texts(${file} lines)
        file(APPEND ${SCRATCH}/${area}.cpp "${lines}")
    endforeach()

    set(translation ${root}/resources/translations/${area}.zh_CN.ts)
    if(CHECK_ONLY)
        file(COPY ${translation} DESTINATION ${SCRATCH})
        set(translation ${SCRATCH}/${area}.zh_CN.ts)
    endif()
    execute_process(COMMAND ${LUPDATE} -silent -I ${root} -locations none -no-obsolete -target-language zh_CN
                            -disable-heuristic similartext -disable-heuristic number ${sources} -ts ${translation}
                    COMMAND_ERROR_IS_FATAL ANY)
    file(STRINGS ${translation} unfinished REGEX "type=\"unfinished\"" ENCODING UTF-8)
    list(LENGTH unfinished count)
    if(count GREATER 0)
        message(SEND_ERROR "${area}.zh_CN.ts: ${count} untranslated. Run ./dev translate, and fill in what is unfinished.")
    endif()
endforeach()
