#include "server/puzzles/stock.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/notation/scan.hpp"
#include "core/puzzles/line.hpp"
#include "core/puzzles/shipped.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::server::puzzle_stock {
namespace {

const Puzzle* find_shipped(std::string_view id) {
  for (const std::string_view variant : core::puzzles::shipped_variants) {
    const auto puzzles = core::puzzles::shipped(variant);
    const auto found = std::ranges::lower_bound(puzzles, id, std::less<>(), &Puzzle::id);
    if (found != puzzles.end() && found->id == id) return &*found;
  }
  return nullptr;
}

std::vector<std::string> themes_of(const Puzzle& puzzle) {
  std::vector<std::string> themes;
  themes.reserve(puzzle.themes.size());
  for (const auto theme : puzzle.themes) themes.emplace_back(to_text(theme));
  return themes;
}

}  // namespace

std::optional<Item> find(store::Sql& sql, std::string_view id) {
  if (const Puzzle* shipped = find_shipped(id)) return Item{*shipped};
  if (!std::ranges::all_of(id, [](unsigned char c) { return std::isalnum(c) != 0; })) return {};
  auto rows = sql.query("SELECT variant, line, game, ply FROM mined_puzzles WHERE id = ?1", {id});
  if (rows.empty()) return {};
  store::Row& row = rows.front();
  const core::SharedRules rules = core::find_preset(row.text(0));
  auto puzzle = rules ? core::puzzles::parse_line(rules, row.text(1)) : std::nullopt;
  if (!puzzle) return {};
  return Item{std::move(*puzzle), row.text(2), row.integer_or_null(3)};
}

std::vector<Label> labels(store::Sql& sql, std::string_view variant) {
  std::vector<Label> all;
  for (const Puzzle& puzzle : core::puzzles::shipped(variant))
    all.push_back({puzzle.id, puzzle.difficulty, themes_of(puzzle)});
  for (store::Row& row : sql.query(
           "SELECT id, difficulty, themes FROM mined_puzzles WHERE variant = ?1", {variant})) {
    Label label{row.text(0), static_cast<int>(row.integer(1))};
    if (find_shipped(label.id) != nullptr) continue;  // by a later release
    const std::string themes = row.text(2);
    for (const auto theme : core::scan::split(themes, " ")) label.themes.emplace_back(theme);
    all.push_back(std::move(label));
  }
  return all;
}

const Puzzle* of_the_day(std::string_view variant, std::chrono::sys_days day) {
  // Worth a visit, and within a newcomer's reach.
  const auto is_fit = [](const Puzzle& puzzle) {
    return puzzle.moves() == 2 || puzzle.moves() == 3;
  };
  const auto shipped = core::puzzles::shipped(variant);
  const bool can_be_choosy = std::ranges::any_of(shipped, is_fit);
  std::vector<const Puzzle*> rota;
  for (const Puzzle& puzzle : shipped) {
    if (!can_be_choosy || is_fit(puzzle)) rota.push_back(&puzzle);
  }
  if (rota.empty()) return nullptr;
  return rota[static_cast<std::size_t>(day.time_since_epoch().count()) % rota.size()];
}

bool has_room(store::Sql& sql, std::string_view variant) {
  const auto count = sql.query("SELECT count(*) FROM mined_puzzles WHERE variant = ?1", {variant});
  return count.at(0).integer(0) < max_mined_by_variant;
}

// Mirror images have one id.
void add(store::Sql& sql, const Item& mined) {
  const Puzzle& puzzle = mined.puzzle;
  const std::string& variant = puzzle.rules->profile().id;
  if (find_shipped(puzzle.id) != nullptr || !has_room(sql, variant)) return;
  const std::string themes = fmt::format("{}", fmt::join(themes_of(puzzle), " "));
  sql.perform(
      "INSERT INTO mined_puzzles (id, variant, difficulty, themes, line, game, ply) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO NOTHING",
      {puzzle.id, variant, puzzle.difficulty, themes, core::puzzles::to_line(puzzle),
       store::or_null(mined.game), mined.game_ply ? store::Parameter(*mined.game_ply) : nullptr});
}

}  // namespace taflhall::server::puzzle_stock
