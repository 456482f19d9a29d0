add_core_module(core_network PUBLIC core_rules PRIVATE core_fidchell core_tafl core_variants)

# The assembler reads the weights in. Their hash is there so that a change to one compiles it again.
file(GLOB weights weights/*.net)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
set(hashes "")
foreach(file ${weights})
  file(MD5 ${file} hash)
  string(APPEND hashes ${hash})
endforeach()
string(MD5 hash "${hashes}")
target_compile_definitions(core_network PRIVATE
  TAFLHALL_WEIGHTS="${CMAKE_CURRENT_SOURCE_DIR}/weights" TAFLHALL_WEIGHTS_HASH="${hash}")
