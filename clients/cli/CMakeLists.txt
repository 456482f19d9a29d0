# Beast is slow to compile, so it has a target to itself and is rebuilt only for its own sake.
add_library(cli_socket STATIC net/socket.cpp)
target_link_libraries(cli_socket
  PUBLIC tl::expected
  PRIVATE Boost::headers OpenSSL::SSL Threads::Threads)

add_library(cli STATIC
  analysis/explore.cpp analysis/study.cpp analysis/study_commands.cpp
  bot/child_process.cpp bot/engine_player.cpp bot/engine_process.cpp bot/invitations.cpp
  commands/accounts.cpp commands/analyse.cpp commands/enter_game.cpp commands/game_request.cpp
  commands/hints.cpp commands/list_games.cpp commands/new_game.cpp commands/record_file.cpp
  commands/records.cpp commands/run_bot.cpp commands/seek_game.cpp
  commands/show_rules.cpp commands/standings.cpp commands/variant_text.cpp
  net/address.cpp
  play/chat_log.cpp play/clock_alarm.cpp play/completion.cpp play/game_commands.cpp
  play/move_text.cpp play/moves.cpp play/offers.cpp play/play.cpp play/table.cpp
  session/identity.cpp session/link.cpp session/outbox.cpp session/session.cpp session/token_file.cpp
  term/console.cpp term/line_editor.cpp term/password.cpp term/piped_input.cpp term/text.cpp
  view/board_view.cpp view/cards.cpp view/clock_text.cpp view/clocks.cpp view/evaluation_view.cpp
  view/game_view.cpp view/names.cpp view/narration.cpp view/offer_text.cpp view/position.cpp
  view/rating_graph.cpp view/review_view.cpp view/theme.cpp)
target_link_libraries(cli
  PUBLIC protocol fmt::fmt
  PRIVATE cli_socket PkgConfig::edit PkgConfig::utf8proc)

add_executable(taflhall command_line.cpp main.cpp)
target_compile_definitions(taflhall PRIVATE TAFLHALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(taflhall PRIVATE cli CLI11::CLI11)
