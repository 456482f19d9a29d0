#pragma once

#include "server/game_search/game_search.hpp"
#include "server/http/query.hpp"

/// What the address of a list of games asks for. Both throw a Refusal for a value that is wrong.
namespace taflhall::server {

inline constexpr std::int64_t usual_games_a_page = 50;
inline constexpr std::int64_t most_games_a_page = 100;

store::GameIndex::PageRequest page_asked_for(const http::Query& query);

/// None if it has no filter but the status. Its `player` is as given, and may be a name.
std::optional<game_search::Search> search_asked_for(const http::Query& query);

}  // namespace taflhall::server
