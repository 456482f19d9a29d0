#include "server/tournaments/taking_part.hpp"

#include "server/accounts/departures.hpp"
#include "server/accounts/players.hpp"
#include "server/tournament_log/entries.hpp"
#include "server/tournaments/tables.hpp"

namespace taflhall::server::tournament {
namespace {

Condition may_enter(std::string player, bool has_quotas) {
  return [player = std::move(player), has_quotas](store::Sql& sql) {
    const std::int64_t count = has_quotas ? tables::count_played_by(sql, player) : 0;
    if (count >= TakingPart::unfinished_by_player)
      return std::optional(Objection{ErrorCode::rate_limited,
                                     {"error.in_too_many_tournaments", {{"count", count}}}});
    return objection_to(store::Players::standing_of(sql, player));
  };
}

}  // namespace

TakingPart::TakingPart(Services& services, Logs& logs, Roster& roster)
    : services_(services), logs_(logs), roster_(roster) {
  services.operations.add(this, &TakingPart::join);
  services.operations.add(this, &TakingPart::leave);
}

Task<protocol::Ok> TakingPart::join(const Actor& actor, const protocol::JoinTournament& request) {
  const Snapshot state = co_await logs_.load(request.tournament);
  if (state->is_in(actor.player.id)) co_return {};
  entries_.spend(actor.address);
  const auto player = co_await roster_.find(actor.player.id, state->terms.variant);
  if (!player) throw banned();
  const Logs::Decide decide = [&](Change& change) { return enter(change, *player); };
  co_await logs_.change(state->id, decide, may_enter(player->id, services_.settings.has_quotas));
  co_return {};
}

Task<protocol::Ok> TakingPart::leave(const Actor& actor, const protocol::LeaveTournament& request) {
  const std::string& player = actor.player.id;
  // Only those with something to change may take the tournament's turn.
  const Snapshot state = co_await logs_.load(request.tournament);
  if (!state->is_in(player) && !state->is_invited(player)) co_return {};
  const Logs::Decide decide = [&](Change& change) { return tournament::leave(change, player); };
  co_await logs_.change(state->id, decide);
  co_return {};
}

}  // namespace taflhall::server::tournament
