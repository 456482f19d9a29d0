add_library(store STATIC
  accounts.cpp backup.cpp chat.cpp data_folder.cpp database.cpp deadlines.cpp game_index.cpp
  game_log.cpp players.cpp ratings.cpp schema.cpp sqlite.cpp worker.cpp)
target_link_libraries(store
  PUBLIC tl::expected Threads::Threads
  PRIVATE SQLite::SQLite3 spdlog::spdlog)
