#pragma once

#include <chrono>

#include "core/puzzles/puzzle.hpp"
#include "server/store/sql.hpp"

/// The puzzles that a server has: those in the program, and those mined from its own games.
namespace taflhall::server::puzzle_stock {

using core::puzzles::Puzzle;

/// So that choosing among a variant's puzzles is bounded work.
inline constexpr std::int64_t max_mined_by_variant = 1000;

struct Item {
  Puzzle puzzle;
  std::optional<std::string> game;  // these two if it was mined here
  std::optional<std::int64_t> game_ply;
};

/// What it takes to choose one.
struct Label {
  std::string id;
  int difficulty = 0;
  std::vector<std::string> themes;
};

std::optional<Item> find(store::Sql& sql, std::string_view id);
std::vector<Label> labels(store::Sql& sql, std::string_view variant);

/// Always a shipped one, so that no node and no mining can change it. Null if the variant has none.
const Puzzle* of_the_day(std::string_view variant, std::chrono::sys_days day);

bool has_room(store::Sql& sql, std::string_view variant);
/// Does nothing if there is no room, or if the puzzle or a mirror image of it is in stock.
void add(store::Sql& sql, const Item& mined);

}  // namespace taflhall::server::puzzle_stock
