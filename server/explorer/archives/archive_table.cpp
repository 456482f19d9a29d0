#include "server/explorer/archives/archive_table.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"
#include "server/explorer/tally.hpp"
#include "server/game/setup.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace taflhall::server::explorer {
namespace {

std::string name_to_keep(const std::string& written) {
  std::string name = text::fit_name(written.substr(0, text::max_name_bytes), "");
  return name == "?" || name == words::english({"player.unknown"}) ? "" : name;
}

std::string date_to_keep(const std::string& written) {
  std::string date = name_to_keep(written);
  std::ranges::replace(date, '-', '.');
  std::ranges::replace(date, '/', '.');
  return std::ranges::any_of(date, core::scan::is_digit) ? date : "";
}

std::string setup_text(const core::Position& start, const core::Profile& profile) {
  if (start == profile.start) return "";
  return fmt::format("{} {} {} {}", core::to_text(start.board, profile.family),
                     side_name(start.turn, profile), start.hand[core::Side::one],
                     start.hand[core::Side::two]);
}

std::int64_t winner_number(const std::optional<core::Outcome>& outcome) {
  return outcome && outcome->winner ? 1 + static_cast<std::int64_t>(*outcome->winner) : 0;
}

std::optional<core::Outcome> outcome_from(std::int64_t winner, std::string_view reason_text) {
  const auto reason = core::parse_reason(reason_text);
  if (!reason) return std::nullopt;
  core::Outcome outcome{std::nullopt, *reason};
  if (winner != 0) outcome.winner = winner == 1 ? core::Side::one : core::Side::two;
  return outcome;
}

}  // namespace

ArchivedGame ArchivedGame::of(const core::records::RecordedGame& recorded) {
  const core::Game& game = recorded.game;
  const bool has_result = recorded.outcome && recorded.outcome->reason != core::Reason::unfinished;
  return {.fingerprint = fingerprint_of(game, recorded.outcome),
          .variant = core::openings::reference_to(game.rules()),
          .setup = setup_text(game.start(), game.profile()),
          .moves = text_of(core::openings::moves_of(game)),
          .outcome = has_result ? recorded.outcome : std::nullopt,
          .names = {{name_to_keep(recorded.names[core::Side::one]),
                     name_to_keep(recorded.names[core::Side::two])}},
          .date = date_to_keep(recorded.date)};
}

std::optional<core::Position> ArchivedGame::start(const core::Profile& profile) const {
  if (setup.empty()) return profile.start;
  auto parts = core::scan::split(setup, " ");
  if (parts.size() != 4) return std::nullopt;
  const stored::BySide<int> hands{
      {side_name(core::Side::one, profile), core::scan::take_number(parts[2]).value_or(0)},
      {side_name(core::Side::two, profile), core::scan::take_number(parts[3]).value_or(0)}};
  const auto read = parse_setup({std::string(parts[0]), std::string(parts[1]), hands}, profile);
  return read ? std::optional(*read) : std::nullopt;
}

namespace archive_table {

bool add(store::Sql& sql, const ArchivedGame& game) {
  const std::string& one = game.names[core::Side::one];
  const std::string& two = game.names[core::Side::two];
  const auto same = sql.query(R"sql(
      SELECT number FROM explorer_archive WHERE fingerprint = ?1
        AND (?2 = '' OR lower(name_one) IN ('', lower(?2)))
        AND (?3 = '' OR lower(name_two) IN ('', lower(?3)))
        AND (?4 = '' OR date IN ('', ?4))
      UNION ALL SELECT 0 FROM explorer_counted WHERE fingerprint = ?1 AND date = ?4
      LIMIT 1)sql",
                              {game.fingerprint, one, two, game.date});
  if (same.empty()) {
    sql.perform(
        R"sql(
        INSERT INTO explorer_archive
          (number, fingerprint, variant, setup, moves, winner, reason, name_one, name_two, date)
        VALUES ((SELECT coalesce(max(number), 0) + 1 FROM explorer_archive),
                ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9))sql",
        {game.fingerprint, game.variant, game.setup, game.moves, winner_number(game.outcome),
         game.outcome ? core::to_text(game.outcome->reason) : "", one, two, game.date});
    return true;
  }
  // Or a record with no names would go on standing for every game with those moves.
  sql.perform(R"sql(
      UPDATE explorer_archive SET name_one = coalesce(nullif(name_one, ''), ?2),
        name_two = coalesce(nullif(name_two, ''), ?3), date = coalesce(nullif(date, ''), ?4)
      WHERE number = ?1
        AND (name_one = '' AND ?2 <> '' OR name_two = '' AND ?3 <> '' OR date = '' AND ?4 <> ''))sql",
              {same[0].integer(0), one, two, game.date});
  return false;
}

std::vector<ArchivedGame> between(store::Sql& sql, std::int64_t first, std::int64_t last) {
  std::vector<ArchivedGame> games;
  for (store::Row& row : sql.query(R"sql(
      SELECT number, fingerprint, variant, setup, moves, winner, reason, name_one, name_two, date
      FROM explorer_archive WHERE number BETWEEN ?1 AND ?2 ORDER BY number)sql",
                                   {first, last})) {
    games.push_back({row.integer(0),
                     row.text(1),
                     row.text(2),
                     row.text(3),
                     row.text(4),
                     outcome_from(row.integer(5), row.text(6)),
                     {{row.text(7), row.text(8)}},
                     row.text(9)});
  }
  return games;
}

std::int64_t count(store::Sql& sql) {
  return sql.query("SELECT coalesce(max(number), 0) FROM explorer_archive", {}).at(0).integer(0);
}

}  // namespace archive_table
}  // namespace taflhall::server::explorer
