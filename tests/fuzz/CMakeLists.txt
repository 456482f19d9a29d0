add_custom_target(fuzzers)

function(add_fuzzer name library)
  if(TAFLHALL_SANITIZE MATCHES fuzzer)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
  else()
    # Compiled without libFuzzer too, so that clang-tidy sees it and it cannot rot.
    add_library(fuzz_${name} OBJECT ${name}.cpp)
    target_compile_options(fuzz_${name} PRIVATE -O0)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE ${library})
endfunction()

add_fuzzer(messages "protocol;text")
add_fuzzer(moves core)
add_fuzzer(positions core)
add_fuzzer(records "record_file;text")
