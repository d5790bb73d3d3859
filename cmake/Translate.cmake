# Brings resources/zh_CN.ts up to date with the sources, and fails while any text is untranslated.
#   cmake -DLUPDATE=PROGRAM -DSCRATCH=FOLDER [-DCHECK_ONLY=ON] -P cmake/Translate.cmake
cmake_minimum_required(VERSION 3.25)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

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

file(GLOB_RECURSE files RELATIVE ${root} ${root}/engine/*.cpp ${root}/engine/*.h ${root}/ui/*.cpp ${root}/ui/*.h)
file(WRITE ${SCRATCH}/engine.cpp "")
foreach(file IN LISTS files)
    engine_texts(${file} lines)
    file(APPEND ${SCRATCH}/engine.cpp "${lines}")
endforeach()

set(translation ${root}/resources/zh_CN.ts)
if(CHECK_ONLY)
    file(COPY_FILE ${translation} ${SCRATCH}/zh_CN.ts)
    set(translation ${SCRATCH}/zh_CN.ts)
endif()
execute_process(COMMAND ${LUPDATE} -silent -I ${root} -locations none -no-obsolete -disable-heuristic similartext
                        -disable-heuristic number ${SCRATCH}/engine.cpp ${root}/ui ${root}/app/window_main.cpp
                        -ts ${translation}
                ERROR_VARIABLE complaints ECHO_ERROR_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
# It then files the text under a name that the program never looks up.
if(complaints MATCHES "[^\n]*unknown namespace/class[^\n]*")
    message(SEND_ERROR "${CMAKE_MATCH_0}")
endif()
file(STRINGS ${translation} unfinished REGEX "type=\"unfinished\"" ENCODING UTF-8)
list(LENGTH unfinished count)
if(count GREATER 0)
    message(SEND_ERROR "zh_CN.ts: ${count} untranslated. Run ./dev translate, and fill in what is unfinished.")
endif()
