find_program(NODE node REQUIRED)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(headers ${generated}/protocol/messages.hpp ${generated}/protocol/fields.hpp)
file(GLOB description CONFIGURE_DEPENDS messages/*.yaml generator/*.js)
add_custom_command(
  OUTPUT ${headers}
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/generator/main.js --cpp ${generated}
  # The folder's time changes when a file is deleted from it.
  DEPENDS ${description} messages
  COMMENT "Deriving the protocol's structs")

add_module(protocol PUBLIC words tl::expected PRIVATE json)
target_sources(protocol PRIVATE ${headers})
target_include_directories(protocol PUBLIC ${generated})
