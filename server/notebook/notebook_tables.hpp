#pragma once

#include "server/notebook/plan.hpp"
#include "server/store/sql.hpp"

/// The tables of notes and of plans. Each function runs inside the caller's transaction.
namespace taflhall::server::notebook_tables {

struct Notes {
  std::string text;
  std::int64_t revision = 0;
};

Notes notes_of(store::Sql& sql, std::string_view game, std::string_view player);
void put_notes(store::Sql& sql, std::string_view game, std::string_view player, const Notes& notes);

/// One for each player at most. They may have lapsed.
std::vector<Plan> plans_in(store::Sql& sql, const std::string& game);
void put_plan(store::Sql& sql, const Plan& plan);
/// Spares any that its player has made since, from a later position.
void drop_plan(store::Sql& sql, const Plan& plan);

void erase_player(store::Sql& sql, const std::string& player);

}  // namespace taflhall::server::notebook_tables
