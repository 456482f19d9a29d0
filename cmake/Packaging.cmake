include(GNUInstallDirs)

# CMake has no property for a custom target's DEPENDS, so the list is read where it is written.
file(READ ${PROJECT_SOURCE_DIR}/CMakeLists.txt top_level)
if(NOT top_level MATCHES "add_custom_target\\(programs[ \n]+DEPENDS([^)]+)\\)")
  message(FATAL_ERROR "CMakeLists.txt does not list the programs to install")
endif()
separate_arguments(installed_programs UNIX_COMMAND "${CMAKE_MATCH_1}")

install(TARGETS ${installed_programs})
include(cmake/Manuals.cmake)
# systemd looks in lib/ even where libraries go in lib64/.
install(FILES cmake/debian/taflhall.service DESTINATION lib/systemd/system)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES docker/Caddyfile docker/nginx.conf DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)

# The maintainer is whoever Debian's variables name, or else the author of what is being packaged.
execute_process(COMMAND git log -1 "--format=%an <%ae>" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                OUTPUT_VARIABLE maintainer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
  set(maintainer "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
elseif(NOT maintainer)
  set(maintainer "The taflhall developers <taflhall@localhost>")
endif()

# Debian Policy 12.7 requires one.
string(TIMESTAMP changelog_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(cmake/debian/changelog.in changelog @ONLY)
execute_process(COMMAND gzip -9nf changelog WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${summary_of_taflhall-server}")
set(CPACK_PACKAGE_DESCRIPTION
    "The server, with the browser client built in, and a terminal client.
The server runs as a systemd service on 127.0.0.1:8080.")
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Not "games", whose programs must be in /usr/games, where neither systemd nor root looks.
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: the roots for wss://, the useradd that postinst runs, and our SQL.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, passwd, libsqlite3-0 (>= 3.35)")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_LIST_DIR}/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
