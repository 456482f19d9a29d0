add_library(store STATIC
  backup.cpp data_folder.cpp database.cpp game_log.cpp game_index.cpp players.cpp schema.cpp sqlite.cpp worker.cpp)
target_link_libraries(store
  PUBLIC tl::expected Threads::Threads
  PRIVATE SQLite::SQLite3 spdlog::spdlog)
