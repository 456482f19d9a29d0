# GCC 12 reports this of any coroutine that holds a lambda, when it is built in a unity file.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

add_each_subdirectory()
