# Installs into the build folder, and uses only what was installed.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)

add_test(NAME Install.Succeeds
         COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix} --config $<CONFIG>)
set_tests_properties(Install.Succeeds PROPERTIES FIXTURES_SETUP installed)

# 100 × 1.155 × 1.5, of which 100/180 gets through the armour.
add_test(NAME Install.AGameEmbedsTheEngineWithoutQt
         COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${PROJECT_SOURCE_DIR}/examples/embed embed
                 --build-generator ${CMAKE_GENERATOR}
                 --build-options -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
                                 -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}
                 --test-command embed ${PROJECT_SOURCE_DIR}/examples/duel.buff.json)
set_tests_properties(Install.AGameEmbedsTheEngineWithoutQt PROPERTIES FIXTURES_REQUIRED installed
    PASS_REGULAR_EXPRESSION "jelly: 173.25\na hit through armour: 96.25\nattack at 20 s: 115.5\n")

# Compiled here too, so that it is checked like all other code.
add_library(embed_example OBJECT ${PROJECT_SOURCE_DIR}/examples/embed/main.cpp)
target_link_libraries(embed_example PRIVATE Buffsmith::engine)

if(BUFFSMITH_PROGRAMS)
    add_test(NAME Install.TheCommandLineChartsAnInstalledExample
             COMMAND ${prefix}/${CMAKE_INSTALL_BINDIR}/buffsmith-cli chart
                     ${prefix}/${CMAKE_INSTALL_DATADIR}/buffsmith/examples/duel.buff.json --kind timeline --fights 10
                     -o installed.png)
    set_tests_properties(Install.TheCommandLineChartsAnInstalledExample PROPERTIES FIXTURES_REQUIRED installed)
endif()
