#include "server/explorer/tally_table.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::server::explorer::tally_table {
namespace {

/// Each is "NUMBER:PLY,". SQL keeps the newest by cutting the text, perhaps within one.
std::string samples_text(const Tally& tally) {
  std::string text;
  for (const Sample& sample : tally.samples)
    text += fmt::format("{}:{},", sample.number, sample.ply);
  return text;
}

void read_samples(std::string_view text, Tally& tally) {
  while (tally.samples.size() < Tally::max_samples) {
    const auto number = core::scan::take_number(text);
    core::scan::skip(text, ":");
    const auto ply = core::scan::take_number(text);
    if (!number || !ply || !text.starts_with(',')) return;
    text.remove_prefix(1);
    tally.samples.push_back({*number, *ply});
  }
}

}  // namespace

void add(store::Sql& sql, std::string_view shelf, std::span<const Tally> tallies) {
  for (const Tally& tally : tallies) {
    const Score& score = tally.score;
    sql.perform(R"sql(
        INSERT INTO explorer_tallies AS old
          (shelf, position, move, games, wins_one, wins_two, draws, samples)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
        ON CONFLICT (shelf, position, move) DO UPDATE SET
          games = old.games + ?4, wins_one = old.wins_one + ?5, wins_two = old.wins_two + ?6,
          draws = old.draws + ?7, samples = substr(?8 || old.samples, 1, 44))sql",
                {shelf, tally.position, tally.move ? core::to_text(*tally.move) : "", score.games,
                 score.wins[core::Side::one], score.wins[core::Side::two], score.draws,
                 samples_text(tally)});
  }
}

std::vector<Tally> find(store::Sql& sql, std::string_view shelf, std::int64_t position) {
  std::vector<Tally> tallies;
  for (store::Row& row :
       sql.query("SELECT move, games, wins_one, wins_two, draws, samples FROM explorer_tallies "
                 "WHERE shelf = ?1 AND position = ?2",
                 {shelf, position})) {
    const Score score{row.integer(1), {{row.integer(2), row.integer(3)}}, row.integer(4)};
    tallies.push_back({position, core::parse_move(row.text(0)), score});
    read_samples(row.text(5), tallies.back());
  }
  return tallies;
}

}  // namespace taflhall::server::explorer::tally_table
