add_core_module(core_pairing)

# LEMON's headers do not compile as C++20. Its library is not linked, as that would bring in GLPK.
target_include_directories(core_pairing SYSTEM PRIVATE ${LEMON_INCLUDE_DIRS})
set_source_files_properties(matching.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -std=c++17 COMPILE_DEFINITIONS LEMON_ONLY_TEMPLATES)
