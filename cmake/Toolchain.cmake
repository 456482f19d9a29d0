set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

# Messages are aggregates whose optional members are meant to be left out.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports these inside std::string and std::optional when it optimises.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # As Clang's -Wshadow does, let a constructor's parameter share its member's name.
  add_compile_options(-Wno-shadow -Wshadow=local)
endif()
if(TAFLHALL_WERROR)
  add_compile_options(-Werror)
endif()
if(TAFLHALL_SANITIZE)
  add_compile_options(-fsanitize=${TAFLHALL_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  # UBSan's vptr check opens a pipe to probe memory, so it reports a fault where there is none
  # once a test has used up the file descriptors.
  add_compile_options(-fno-sanitize=vptr)
  add_link_options(-fsanitize=${TAFLHALL_SANITIZE})
endif()
