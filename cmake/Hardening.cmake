# Debian's hardening flags, as dpkg-buildflags gives them with hardening=+all. They go to optimised
# builds, which are what is installed: _FORTIFY_SOURCE needs the optimiser, and hides faults from
# the sanitizers.
string(TOUPPER ${CMAKE_BUILD_TYPE} build_type)
if(TAFLHALL_SANITIZE OR NOT CMAKE_CXX_FLAGS_${build_type} MATCHES "-O[123s]")
  return()
endif()

# Sets RESULT to Debian's flags of that KIND, or where there is no dpkg, to the rest of the arguments.
function(debian_flags result kind)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get ${kind}
    OUTPUT_VARIABLE given RESULT_VARIABLE status ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} ${ARGN} PARENT_SCOPE)
    return()
  endif()
  separate_arguments(given UNIX_COMMAND "${given}")
  # The rest choose optimisation and debugging, and name this folder, which would defeat ccache.
  list(FILTER given INCLUDE REGEX
       "FORTIFY|ASSERTIONS|^-fstack-|^-fcf-protection|^-mbranch-protection|^-W(error=)?format|^-Wl,-z,")
  set(${result} ${given} PARENT_SCOPE)
endfunction()

debian_flags(preprocessor_flags CPPFLAGS -D_FORTIFY_SOURCE=2)
debian_flags(compiler_flags CXXFLAGS -fstack-protector-strong -Wformat -Werror=format-security)
debian_flags(linker_flags LDFLAGS -Wl,-z,relro -Wl,-z,now)
# Some compilers define it themselves, and would warn of a second value.
add_compile_options(-U_FORTIFY_SOURCE ${preprocessor_flags} ${compiler_flags})
add_link_options(${linker_flags})
