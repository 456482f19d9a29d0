#include "server/tournaments/organising.hpp"

#include <algorithm>

#include "server/accounts/departures.hpp"
#include "server/accounts/players.hpp"
#include "server/accounts/rights.hpp"
#include "server/moderation/staff.hpp"
#include "server/play/plan_game.hpp"
#include "server/secrets/secrets.hpp"
#include "server/tournament_log/direction.hpp"
#include "server/tournament_log/entries.hpp"
#include "server/tournament_log/terms.hpp"
#include "server/tournaments/followers.hpp"
#include "server/tournaments/tables.hpp"
#include "text/text.hpp"

namespace taflhall::server::tournament {
namespace {

constexpr int highest_rating = 4000;

Condition may_create(std::string organiser, bool has_quotas) {
  return [organiser = std::move(organiser), has_quotas](store::Sql& sql) {
    const std::int64_t count = has_quotas ? tables::count_organised_by(sql, organiser) : 0;
    if (count >= Organising::unfinished_by_organiser)
      return std::optional(
          Objection{ErrorCode::rate_limited, {"error.organising_too_many", {{"count", count}}}});
    return objection_to(store::Players::standing_of(sql, organiser));
  };
}

Condition has_not_blocked(const std::string& player, const std::string& organiser) {
  return [player, organiser](store::Sql& sql) -> std::optional<Objection> {
    if (!store::Players::are_at_odds(sql, player, organiser)) return std::nullopt;
    return Objection{ErrorCode::blocked, {"error.blocked"}};
  };
}

}  // namespace

bool may_organise(const protocol::Player& player, const Settings& settings) {
  if (!player.registered) return false;
  return !settings.organisers ||
         std::ranges::count(*settings.organisers, text::fold_name(player.name), text::fold_name) >
             0;
}

Organising::Organising(Services& services, Logs& logs, Roster& roster)
    : services_(services), logs_(logs), roster_(roster) {
  services.operations.add(this, &Organising::create);
  services.operations.add(this, &Organising::start);
  services.operations.add(this, &Organising::pause);
  services.operations.add(this, &Organising::cancel);
  services.operations.add(this, &Organising::invite);
  services.operations.add(this, &Organising::add_entrant);
  services.operations.add(this, &Organising::remove_entrant);
  services.operations.add(this, &Organising::adjudicate);
}

Task<protocol::Tournament> Organising::create(const Actor& actor,
                                              const protocol::CreateTournament& request) {
  const protocol::Player& player = actor.player;
  if (!player.registered)
    throw Refusal(ErrorCode::account_required, {"error.organising_needs_account"});
  if (!may_organise(player, services_.settings))
    throw Refusal(ErrorCode::not_organiser, {"error.may_not_organise"});
  refuse_if_muted(actor, services_.wall());
  const stored::Created game = plan_game(
      {.variant = request.variant, .clock = request.clock, .rated = request.rated}, player);
  const std::string id = request.key ? derived_id(services_.store.database.secret(),
                                                  "tournament " + player.id, *request.key)
                                     : random_id();
  const Logs::Decide open = [&](Change& change) {
    if (change.state().seq > 0) return Decided();
    return check_terms(request, game, change.now()).map([&](const logged::Created& terms) {
      new_tournaments_.spend(actor.address);
      change.record(terms);
    });
  };
  const Snapshot state =
      co_await logs_.create(id, open, may_create(player.id, services_.settings.has_quotas));
  co_return co_await show(services_, state, actor);
}

Task<protocol::Ok> Organising::start(const Actor& actor, const protocol::StartTournament& request) {
  const Snapshot state = co_await load_own(actor, request.tournament);
  if (state->started_ms) co_return {};
  const std::vector<stored::Player> present = co_await roster_.entrants_of(*state);
  const Logs::Decide decide = [&](Change& change) { return tournament::start(change, present); };
  co_await logs_.change(request.tournament, decide);
  co_return {};
}

Task<protocol::Ok> Organising::pause(const Actor& actor, const protocol::PauseTournament& request) {
  return change_own(actor, request.tournament,
                    [request](Change& change) { return tournament::pause(change, request); });
}

Task<protocol::Ok> Organising::cancel(const Actor& actor,
                                      const protocol::CancelTournament& request) {
  const Snapshot state = co_await logs_.load(request.tournament);
  const bool is_own = state->terms.organiser.id == actor.player.id;
  const Logs::Decide decide = [&](Change& change) {
    return tournament::cancel(
        change, request, is_own ? logged::Cancellation::organiser : logged::Cancellation::staff);
  };
  if (is_own) co_return co_await change_own(actor, state->id, decide);
  const Staff staff(services_);
  const auto self = co_await attempt(staff.check(actor.player.id, store::Role::moderator));
  if (!self) throw Refusal(ErrorCode::not_organiser, {"error.not_organiser"});
  if (state->is_in(self->id)) throw Refusal(ErrorCode::forbidden, {"error.end_own_game"});
  const Condition log = [by = *self,
                         act = staff_log::Act{.action = "cancel_tournament",
                                              .tournament = state->id,
                                              .detail = clean_remark(request.reason)},
                         now_ms = to_ms(services_.wall())](store::Sql& sql) {
    staff_log::add(sql, by, now_ms, act);
    return std::nullopt;
  };
  co_await logs_.change(state->id, decide, log);
  co_return {};
}

Task<protocol::Ok> Organising::invite(const Actor& actor,
                                      const protocol::InviteToTournament& request) {
  co_await load_own(actor, request.tournament);
  const store::PlayerRecord record = co_await find_player(services_, request.player);
  if (record.is_banned)
    throw Refusal(ErrorCode::no_such_player, {std::string(player_has_left_key)});
  if (!may_play(record, services_.site.access))
    throw Refusal(ErrorCode::entry_closed, {"error.player_is_shut_out"});
  invitations_.spend(actor.player.id);
  const Logs::Decide decide = [&](Change& change) {
    return tournament::invite(change, to_stored(player_view(record)));
  };
  co_await logs_.change(request.tournament, decide, has_not_blocked(record.id, actor.player.id));
  co_return {};
}

Task<protocol::Ok> Organising::add_entrant(const Actor& actor,
                                           const protocol::AddEntrant& request) {
  const stored::Player player{
      .id = random_id(), .name = require(text::clean_name(request.name)), .rating = request.rating};
  const Logs::Decide decide = [&](Change& change) {
    return check_range("rating", request.rating, 0, highest_rating).and_then([&] {
      return add_name(change, player);
    });
  };
  co_return co_await change_own(actor, request.tournament, decide);
}

Task<protocol::Ok> Organising::remove_entrant(const Actor& actor,
                                              const protocol::RemoveEntrant& request) {
  return change_own(actor, request.tournament,
                    [request](Change& change) { return remove(change, request.player); });
}

Task<protocol::Ok> Organising::adjudicate(const Actor& actor, const protocol::Adjudicate& request) {
  return change_own(actor, request.tournament,
                    [request](Change& change) { return tournament::adjudicate(change, request); });
}

Task<Snapshot> Organising::load_own(const Actor& actor, const std::string& id) {
  Snapshot state = co_await logs_.load(id);
  if (state->terms.organiser.id != actor.player.id)
    throw Refusal(ErrorCode::not_organiser, {"error.not_organiser"});
  co_return state;
}

Task<protocol::Ok> Organising::change_own(const Actor& actor, std::string id, Logs::Decide decide) {
  co_await load_own(actor, id);
  co_await logs_.change(id, decide);
  co_return {};
}

}  // namespace taflhall::server::tournament
