#include "server/notebook/notebook_tables.hpp"

#include <iterator>
#include <sstream>

namespace taflhall::server::notebook_tables {
namespace {

/// Each move is followed by a space, and each line by a line break.
std::string lines_to_text(const Plan::Lines& lines) {
  std::string text;
  for (const Plan::Line& line : lines) {
    for (const std::string& move : line) text.append(move).push_back(' ');
    text.push_back('\n');
  }
  return text;
}

Plan::Lines parse_lines(const std::string& text) {
  using Words = std::istream_iterator<std::string>;
  Plan::Lines lines;
  std::istringstream all(text);
  for (std::string line; std::getline(all, line);) {
    std::istringstream moves(line);
    lines.emplace_back(Words(moves), Words());
  }
  return lines;
}

}  // namespace

Notes notes_of(store::Sql& sql, std::string_view game, std::string_view player) {
  auto rows =
      sql.query("SELECT body, revision FROM notes WHERE player = ?1 AND game = ?2", {player, game});
  if (rows.empty()) return {};
  return {rows[0].text(0), rows[0].integer(1)};
}

void put_notes(store::Sql& sql, std::string_view game, std::string_view player,
               const Notes& notes) {
  sql.perform(
      "INSERT INTO notes (player, game, body, revision) VALUES (?1, ?2, ?3, ?4) "
      "ON CONFLICT (player, game) DO UPDATE SET body = ?3, revision = ?4",
      {player, game, notes.text, notes.revision});
}

std::vector<Plan> plans_in(store::Sql& sql, const std::string& game) {
  std::vector<Plan> plans;
  for (store::Row& row :
       sql.query("SELECT player, epoch, ply, lines FROM plans WHERE game = ?1", {game}))
    plans.push_back({game, row.text(0), row.integer(1), row.integer(2), parse_lines(row.text(3))});
  return plans;
}

void put_plan(store::Sql& sql, const Plan& plan) {
  sql.perform("DELETE FROM plans WHERE game = ?1 AND player = ?2", {plan.game, plan.player});
  if (plan.lines.empty()) return;
  const std::string lines = lines_to_text(plan.lines);
  sql.perform("INSERT INTO plans (game, player, epoch, ply, lines) VALUES (?1, ?2, ?3, ?4, ?5)",
              {plan.game, plan.player, plan.epoch, plan.ply, lines});
}

void drop_plan(store::Sql& sql, const Plan& plan) {
  sql.perform("DELETE FROM plans WHERE game = ?1 AND player = ?2 AND epoch = ?3 AND ply = ?4",
              {plan.game, plan.player, plan.epoch, plan.ply});
}

void erase_player(store::Sql& sql, const std::string& player) {
  sql.perform("DELETE FROM notes WHERE player = ?1", {player});
  sql.perform("DELETE FROM plans WHERE player = ?1", {player});
}

}  // namespace taflhall::server::notebook_tables
