# A man page for each program, made from its --help and that of its subcommands.
set(summary_of_taflhall "play Hnefatafl and Fidchell in a terminal")
set(summary_of_taflhall-server "game server for Hnefatafl and Fidchell")
set(summary_of_taflhall-engine "tafl engine that speaks the OpenTafl engine protocol and UCI")

find_program(HELP2MAN help2man)
if(NOT HELP2MAN)
  message(WARNING "There is no help2man, so no man pages will be installed")
  return()
endif()

set(manuals_folder ${CMAKE_CURRENT_LIST_DIR}/manuals)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/man)
foreach(program ${installed_programs})
  set(page ${PROJECT_BINARY_DIR}/man/${program}.1)
  add_custom_command(OUTPUT ${page}.gz
    COMMAND ${CMAKE_COMMAND} -E env PROGRAM=$<TARGET_FILE:${program}>
            ${HELP2MAN} --no-info --source "taflhall ${PROJECT_VERSION}" --name "${summary_of_${program}}"
            --include ${manuals_folder}/see-also.h2m --output ${page} ${manuals_folder}/help.sh
    COMMAND gzip -9nf ${page}
    DEPENDS ${program} ${manuals_folder}/help.sh ${manuals_folder}/see-also.h2m
    VERBATIM)
  list(APPEND pages ${page}.gz)
endforeach()
add_custom_target(manuals ALL DEPENDS ${pages})
add_dependencies(programs manuals)
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
