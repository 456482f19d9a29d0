add_library(hall STATIC
  allowance.cpp archive.cpp audience.cpp decide.cpp door.cpp game_desk.cpp hall.cpp janitor.cpp
  lobby.cpp log_json.cpp room.cpp room_state.cpp
  rooms.cpp roster.cpp seat_quotas.cpp secrets.cpp session.cpp setup.cpp variant_views.cpp views.cpp)
target_link_libraries(hall
  PUBLIC core metrics protocol store
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::sodium spdlog::spdlog)
