add_library(site STATIC api.cpp responses.cpp site.cpp target.cpp)
target_link_libraries(site PUBLIC hall PRIVATE spdlog::spdlog)
