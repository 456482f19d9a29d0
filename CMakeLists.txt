cmake_minimum_required(VERSION 3.25)
project(taflhall VERSION 0.1.0 DESCRIPTION "A game server for Hnefatafl and Fidchell" LANGUAGES CXX)

option(TAFLHALL_TESTS "Build the tests" OFF)
option(TAFLHALL_WERROR "Treat compiler warnings as errors" OFF)
set(TAFLHALL_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(protocol)
add_subdirectory(clients/web)
add_subdirectory(server)
add_subdirectory(clients/cli)
add_subdirectory(clients/engine)
add_custom_target(programs DEPENDS taflhall-server taflhall taflhall-engine)
include(cmake/Packaging.cmake)

if(TAFLHALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
