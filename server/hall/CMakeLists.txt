add_library(hall STATIC
  account_desk.cpp allowance.cpp analysis_desk.cpp analysis_views.cpp appends.cpp archive.cpp audience.cpp chat_desk.cpp computer.cpp decide.cpp
  door.cpp gallery.cpp game_clock.cpp game_desk.cpp glicko.cpp hall.cpp janitor.cpp lobby.cpp
  log_json.cpp matchmaker.cpp neighbours.cpp offer_desk.cpp offers.cpp password_hasher.cpp plan_game.cpp
  replies.cpp room.cpp room_chat.cpp room_state.cpp rooms.cpp roster.cpp search_pool.cpp seat_quotas.cpp secrets.cpp session.cpp
  setup.cpp timekeeper.cpp usher.cpp variant_views.cpp views.cpp)
target_link_libraries(hall
  PUBLIC core metrics protocol store
  PRIVATE json PkgConfig::sodium spdlog::spdlog)
