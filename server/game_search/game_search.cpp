#include "server/game_search/game_search.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/rules/outcome.hpp"

namespace taflhall::game_search {
namespace {

using core::Reason;
using store::Sql;

bool ended_by(const stored::Card& card, std::initializer_list<Reason> reasons) {
  return std::ranges::count(reasons, core::parse_reason(card.result->reason)) > 0;
}

Fate fate_of(const stored::Card& card, std::string_view side) {
  if (!card.result) return card.status == stored::Status::waiting ? Fate::waiting : Fate::playing;
  if (card.result->winner) return card.result->winner == side ? Fate::win : Fate::loss;
  return ended_by(card, {Reason::aborted, Reason::unfinished}) ? Fate::no_result : Fate::draw;
}

std::string key_for(std::string_view player, std::string_view variant, std::string_view side,
                    Fate fate) {
  return fmt::format("{} {} {} {}", player, variant, side, static_cast<char>(fate));
}

std::set<std::string> keys_of(const stored::Card& card) {
  std::set<std::string> keys;
  for (const auto& [side, player] : card.players) {
    if (card.is_private || !player) continue;
    for (const std::string& who : {player->id, std::string()}) {
      for (const std::string& variant : {card.variant, std::string()})
        keys.insert(key_for(who, variant, side, fate_of(card, side)));
    }
  }
  return keys;
}

bool counts_in_tallies(const stored::Card& card) {
  const auto is_someone = [](const auto& seat) {
    return seat.second && !seat.second->id.empty() && !seat.second->computer;
  };
  return card.result && !card.local && card.players.size() == 2 &&
         std::ranges::all_of(card.players, is_someone) &&
         !ended_by(card,
                   {Reason::aborted, Reason::unfinished, Reason::forfeit, Reason::adjudication});
}

void add_to_tallies(Sql& sql, const stored::Card& card) {
  const auto add = [&](const auto& seat, std::string_view opponent) {
    const Fate fate = fate_of(card, seat.first);
    sql.perform(
        R"sql(
        INSERT INTO tallies (player, opponent, side, private, wins, draws, losses)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
        ON CONFLICT (player, opponent, side, private) DO UPDATE SET
          wins = tallies.wins + ?5, draws = tallies.draws + ?6, losses = tallies.losses + ?7)sql",
        {seat.second->id, opponent, seat.first, card.is_private ? 1 : 0, fate == Fate::win ? 1 : 0,
         fate == Fate::draw ? 1 : 0, fate == Fate::loss ? 1 : 0});
  };
  const auto& one = *card.players.begin();
  const auto& two = *card.players.rbegin();
  add(one, "");
  add(two, "");
  add(one, two.second->id);
  add(two, one.second->id);
}

struct Range {
  std::int64_t first = 0;
  std::int64_t end = 0;
};

/// Games are numbered as they are created, so a stretch of time is a range of numbers.
Range numbers_within(Sql& sql, const Search& search, std::int64_t before) {
  Range range{0, before};
  if (search.since_ms) {
    const auto rows = sql.query(
        "SELECT number FROM games WHERE private = 0 AND created_ms >= ?1 "
        "ORDER BY created_ms, number LIMIT 1",
        {*search.since_ms});
    range.first = rows.empty() ? before : rows.front().integer(0);
  }
  if (search.until_ms) {
    const auto rows = sql.query(
        "SELECT number FROM games WHERE private = 0 AND created_ms <= ?1 "
        "ORDER BY created_ms DESC, number DESC LIMIT 1",
        {*search.until_ms});
    range.end = rows.empty() ? 0 : std::min(before, rows.front().integer(0) + 1);
  }
  return range;
}

}  // namespace

void update(Sql& sql, const std::optional<stored::Card>& before, const stored::Card& after) {
  std::set<std::string> stale = before ? keys_of(*before) : std::set<std::string>();
  for (const std::string& key : keys_of(after)) {
    if (stale.erase(key) == 0)
      sql.perform(
          "INSERT INTO game_keys (search_key, number) SELECT ?1, number FROM games WHERE id = ?2",
          {key, after.game});
  }
  for (const std::string& key : stale)
    sql.perform(
        "DELETE FROM game_keys WHERE search_key = ?1 "
        "AND number = (SELECT number FROM games WHERE id = ?2)",
        {key, after.game});
  if (!(before && before->result) && counts_in_tallies(after)) add_to_tallies(sql, after);
}

store::GameIndex::Page find(Sql& sql, const Search& search, std::int64_t before,
                            std::int64_t limit) {
  const Range range = numbers_within(sql, search, before);
  std::set<std::int64_t, std::greater<>> numbers;
  for (const std::string& side : search.sides) {
    for (const Fate fate : search.fates) {
      for (const store::Row& row :
           sql.query("SELECT number FROM game_keys WHERE search_key = ?1 AND number >= ?2 "
                     "AND number < ?3 ORDER BY number DESC LIMIT ?4",
                     {key_for(search.player, search.variant, side, fate), range.first, range.end,
                      limit + 1}))
        numbers.insert(row.integer(0));
    }
  }
  store::GameIndex::Page page;
  for (auto number = numbers.begin(); number != numbers.end() && std::ssize(page.cards) < limit;
       ++number) {
    page.cards.push_back(
        sql.query("SELECT card FROM games WHERE number = ?1", {*number}).at(0).text(0));
    if (std::ssize(numbers) > limit) page.next = *number;
  }
  return page;
}

stored::BySide<Tally> tallies_of(Sql& sql, std::string_view player, std::string_view opponent,
                                 bool includes_private) {
  stored::BySide<Tally> tallies;
  for (store::Row& row : sql.query("SELECT side, wins, draws, losses FROM tallies "
                                   "WHERE player = ?1 AND opponent = ?2 AND private <= ?3",
                                   {player, opponent, includes_private ? 1 : 0})) {
    Tally& tally = tallies[row.text(0)];
    tally = {tally.wins + row.integer(1), tally.draws + row.integer(2),
             tally.losses + row.integer(3)};
  }
  return tallies;
}

}  // namespace taflhall::game_search
