add_module(store PUBLIC async text PRIVATE PostgreSQL::PostgreSQL SQLite::SQLite3 spdlog::spdlog)
