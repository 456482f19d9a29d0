add_library(store STATIC
  accounts.cpp backup.cpp chat.cpp data_folder.cpp database.cpp deadlines.cpp event_table.cpp
  game_index.cpp game_log.cpp location.cpp players.cpp ratings.cpp schema.cpp sqlite.cpp worker.cpp
  postgresql/connection.cpp postgresql/listener.cpp postgresql/nodes.cpp postgresql/postgresql.cpp
  postgresql/transfer.cpp)
target_link_libraries(store
  PUBLIC tl::expected Threads::Threads
  PRIVATE PostgreSQL::PostgreSQL SQLite::SQLite3 spdlog::spdlog)
