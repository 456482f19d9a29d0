#pragma once

#include "server/store/sql.hpp"
#include "server/tournament_log/change.hpp"
#include "server/tournament_log/listing.hpp"

/// Each tournament's log, and the index that is derived from it.
namespace taflhall::server::tournament::tables {

/// A change, with all that must be written in the same transaction.
struct Append {
  Append(const State& before, const Change& change);

  std::string id;
  std::int64_t expected_seq;
  std::vector<std::string> events;
  Status status;
  std::string organiser;
  std::optional<std::int64_t> list_order;
  std::optional<std::int64_t> due_ms;
  std::string card;
  Parts changed_parts;
  std::vector<std::string> gone;  // who have no part any more
};

/// Whether the log has grown since the change was decided.
bool is_outdated(store::Sql& sql, const Append& append);
void write(store::Sql& sql, const Append& append);

std::vector<std::string> events_after(store::Sql& sql, std::string_view id, std::int64_t seq);

/// The ones for which the server has something to do.
std::vector<std::string> due_by(store::Sql& sql, Time now, std::int64_t limit);
void put_off(store::Sql& sql, std::string_view id, Time until);

struct PlayerChange {
  std::string tournament;
  std::string player;
};

/// For each unfinished tournament in which they have a part.
void add_departures(store::Sql& sql, const std::string& player);
/// For each one at all.
void add_renamings(store::Sql& sql, const std::string& player);
std::vector<PlayerChange> player_changes(store::Sql& sql, std::int64_t limit);
void forget(store::Sql& sql, const PlayerChange& changed);

// These two count only the unfinished.
std::int64_t count_organised_by(store::Sql& sql, std::string_view player);
std::int64_t count_played_by(store::Sql& sql, std::string_view player);

struct Listed {
  std::string card;
  std::int64_t list_order = 0;
  std::string id;
};

/// Those of that status that come after `last`, whose card is not needed.
std::vector<Listed> listed(store::Sql& sql, Status status, const Listed& last, std::int64_t limit);

struct Own {
  std::string card;
  std::string role;
  std::optional<std::int64_t> place;
};

/// The unfinished first, and then the latest.
std::vector<Own> of_player(store::Sql& sql, std::string_view player, std::int64_t limit);
/// Where they came first, second or third.
std::vector<Own> places_of(store::Sql& sql, std::string_view player, bool includes_unlisted,
                           std::int64_t limit);

}  // namespace taflhall::server::tournament::tables
