# A folder is a module: one target, made of every source file in and below it.
#
# The project's root is on no include path. Each module has an include folder of its own in the
# build tree, which holds only a link to the module. So `#include "server/store/sql.hpp"` compiles
# only where `store` is among the libraries, and a wrong dependency fails to build.

# share_headers(TARGET SCOPE) lets the target include this folder's headers by their full paths.
function(share_headers target scope)
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE folder)
  set(root ${PROJECT_BINARY_DIR}/include/${target})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${folder} SYMBOLIC)
  target_include_directories(${target} ${scope} ${root})
endfunction()

# add_module(NAME [PUBLIC libraries...] [PRIVATE libraries...])
# PUBLIC ones appear in the module's headers, so its users get them too. A main.cpp is left out.
function(add_module name)
  cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(NOT sources)
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${ARG_PUBLIC})
    share_headers(${name} INTERFACE)
    return()
  endif()
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  share_headers(${name} PUBLIC)
endfunction()

# Adds every folder here that has a CMakeLists.txt.
function(add_each_subdirectory)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
