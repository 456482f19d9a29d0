# add_core_module(NAME ...) is add_module, always optimised: the search lives in its inner loops,
# and unoptimised and sanitized it is a hundred times slower.
function(add_core_module name)
  add_module(${name} ${ARGN})
  target_compile_options(${name} PRIVATE $<IF:$<CONFIG:Release>,-O3,-O1>)
endfunction()

# Defines NAME as the path of FOLDER, whose files the assembler reads in. NAME_HASH is there so that a
# change to one of them compiles the target again.
function(embed_files target name folder extension)
  file(GLOB files ${folder}/*.${extension})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(hashes "")
  foreach(file ${files})
    file(MD5 ${file} hash)
    string(APPEND hashes ${hash})
  endforeach()
  string(MD5 hash "${hashes}")
  target_compile_definitions(${target} PRIVATE
    ${name}="${CMAKE_CURRENT_SOURCE_DIR}/${folder}" ${name}_HASH="${hash}")
endfunction()

add_subdirectory(board)
add_subdirectory(notation)
add_subdirectory(rules)
add_subdirectory(families/tafl)
add_subdirectory(families/fidchell)
add_subdirectory(variants)
add_subdirectory(endings)
add_subdirectory(records)
add_subdirectory(openings)
add_subdirectory(network)
add_subdirectory(engine)
add_subdirectory(puzzles)
add_subdirectory(pairing)

# All of it, for tests and tools. To referee a game, core_variants is enough.
add_library(core INTERFACE)
target_link_libraries(core INTERFACE core_variants core_tafl core_fidchell core_records core_engine
                      core_endings core_openings core_pairing core_puzzles)
