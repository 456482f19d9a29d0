add_library(site STATIC address.cpp api.cpp gate.cpp pages.cpp responses.cpp site.cpp target.cpp)
target_link_libraries(site PUBLIC hall PRIVATE web spdlog::spdlog)
