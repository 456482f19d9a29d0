#include "server/notices/ways.hpp"

#include <algorithm>
#include <array>

#include "server/operations/refusal.hpp"
#include "text/text.hpp"

namespace taflhall::server::notice_ways {

namespace {

struct Named {
  std::string_view name;
  Set ways;
};

constexpr auto way_names = std::to_array<Named>({{"inbox", inbox}, {"push", push}, {"mail", mail}});

/// Every kind of notice. Mail is for what needs an answer, and for results.
constexpr auto defaults = std::to_array<Named>({
    {"your_move", inbox | push | mail},
    {"low_time", inbox | push | mail},
    {"offer", inbox | push | mail},
    {"game_started", inbox | push | mail},
    {"game_over", inbox | push | mail},
    {"challenge", inbox | push | mail},
    {"challenge_declined", inbox | push},
    {"challenge_expired", inbox},
    {"tournament", inbox | push | mail},
    {"tournament_invitation", inbox | push | mail},
    {"staff", inbox | push | mail},
    {"standing", inbox | push | mail},
});

/// Empty if the name is not there.
Set look_up(const auto& table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Named::name);
  return found == table.end() ? 0 : found->ways;
}

std::vector<std::string> names_of(Set ways) {
  std::vector<std::string> names;
  for (const Named& way : way_names) {
    if ((ways & way.ways) != 0) names.emplace_back(way.name);
  }
  return names;
}

}  // namespace

Choices parse(const protocol::Ways& ways) {
  Choices choices;
  for (const auto& [kind, names] : ways) {
    if (look_up(defaults, kind) == 0)
      throw Refusal(ErrorCode::bad_request,
                    {"error.no_such_notice_kind", {{"text", text::shortened(kind)}}});
    Set& chosen = choices[kind];
    for (const std::string& name : names) {
      const Set way = look_up(way_names, name);
      if (way == 0)
        throw Refusal(ErrorCode::bad_request,
                      {"error.no_such_notice_way", {{"text", text::shortened(name)}}});
      chosen |= way;
    }
  }
  return choices;
}

std::optional<Set> wanted(store::Sql& sql, std::string_view player, std::string_view kind) {
  const auto rows = sql.query(
      "SELECT (SELECT ways FROM notice_ways WHERE player = ?1 AND kind = ?2) FROM players "
      "WHERE id = ?1 AND banned = 0 AND (password IS NULL OR password <> '')",
      {player, kind});
  if (rows.empty()) return std::nullopt;
  return rows.front().integer_or_null(0).value_or(look_up(defaults, kind));
}

protocol::Ways all_of(store::Sql& sql, std::string_view player) {
  protocol::Ways ways;
  for (const Named& kind : defaults) ways[std::string(kind.name)] = names_of(kind.ways);
  for (store::Row& row :
       sql.query("SELECT kind, ways FROM notice_ways WHERE player = ?1", {player}))
    ways[row.text(0)] = names_of(row.integer(1));
  return ways;
}

void choose(store::Sql& sql, std::string_view player, const Choices& choices) {
  for (const auto& [kind, ways] : choices) {
    sql.perform(
        "INSERT INTO notice_ways (player, kind, ways) SELECT id, ?2, CAST(?3 AS BIGINT) FROM "
        "players "
        "WHERE id = ?1 AND (password IS NULL OR password <> '') "
        "ON CONFLICT (player, kind) DO UPDATE SET ways = excluded.ways",
        {player, kind, ways});
  }
}

void erase(store::Sql& sql, std::string_view player) {
  sql.perform("DELETE FROM notice_ways WHERE player = ?1", {player});
}

}  // namespace taflhall::server::notice_ways
