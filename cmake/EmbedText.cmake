# Run with -P: writes the files in FOLDER to OUTPUT, as initialisers of {name, bytes}.

file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*)
set(text "")
foreach(name IN LISTS names)
    file(READ ${FOLDER}/${name} hex HEX)
    # One character at a time, since MSVC limits the length of a string literal.
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
    string(APPEND text "{\"${name}\", [] { static const char bytes[] = {${characters}};\n"
                       "    return std::string_view(bytes, sizeof bytes); }()},\n")
endforeach()
file(WRITE ${OUTPUT} "${text}")
