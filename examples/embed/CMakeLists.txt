cmake_minimum_required(VERSION 3.25)
project(EmbedBuffsmith LANGUAGES CXX)

find_package(Buffsmith 0.1 REQUIRED)

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE Buffsmith::engine)
