#include "server/play/seating.hpp"

#include "server/accounts/players.hpp"
#include "server/computer/computer.hpp"
#include "server/game/card.hpp"
#include "server/game/views/state_views.hpp"
#include "server/play/invitation_expiry.hpp"
#include "server/play/plan_game.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server {

Seating::Seating(Services& services, Rooms& rooms, Ratings& ratings, const Challenges& challenges,
                 SeatQuotas& quotas)
    : services_(services),
      rooms_(rooms),
      ratings_(ratings),
      challenges_(challenges),
      quotas_(quotas) {
  services.operations.add(this, &Seating::create);
  services.operations.add(this, &Seating::join);
  services.operations.add(this, &Seating::watch);
  services.operations.add(this, &Seating::leave);
}

Task<protocol::Joined> Seating::create(const Actor& actor, const protocol::Create& request) {
  // With a key, a repeat arrives at the same room and finds the game there.
  const std::string& secret = services_.store.database.secret();
  const std::string game =
      request.key ? derived_id(secret, actor.player.id, *request.key) : random_id();
  co_return co_await create_as(actor, request, game);
}

Task<protocol::Joined> Seating::create_as(const Actor& actor, const protocol::Create& request,
                                          const std::string& game) {
  stored::Created created = plan_game(request, actor.player);
  created.stands_ms = InvitationExpiry::own_term_ms(created, services_.settings);
  quotas_.charge_new_game(actor);
  quotas_.check_watch(actor, game);
  if (request.opponent) created.invited = co_await find_opponent(created, *request.opponent);
  if (created.rated)
    created.player = co_await ratings_.with_rating(created.player, created.variant);

  command::Open open{{created}};
  if (request.computer)
    open.events.emplace_back(
        stored::Seated{opponent(created.side), computer_player(*request.computer)});
  if (created.local)
    open.events.emplace_back(stored::Seated{opponent(created.side), created.player});
  const Room* room = co_await rooms_.submit(game, std::move(open));
  if (!room->state().side_of(actor.player.id)) {
    const protocol::Join instead{game};
    co_return co_await join(actor, instead);
  }
  follow(actor, *room);
  if (room->state().open_challenge())
    after_reply(actor, [this, card = card_of(room->state())] { challenges_.announce(card); });
  co_return joined_view(room->state(), actor.player.id);
}

Task<protocol::Joined> Seating::join(const Actor& actor, const protocol::Join& request) {
  quotas_.check_watch(actor, request.game);
  const Room* room = co_await rooms_.load(request.game, actor);
  if (const GameState& state = room->state(); !state.side_of(actor.player.id)) {
    command::Sit sit{to_stored(actor.player)};
    if (const auto seat = state.empty_seat(); seat && state.is_rated) {
      const std::string variant = state.game->profile().id;
      const stored::Player host = *state.seats[opponent(*seat)];
      sit.player = co_await ratings_.with_rating(sit.player, variant);
      sit.host = co_await ratings_.with_rating(host, variant);
    }
    room = co_await rooms_.submit(request.game, std::move(sit));
  }
  follow(actor, *room);
  co_return joined_view(room->state(), actor.player.id);
}

Task<protocol::Joined> Seating::watch(const Actor& actor, const protocol::Watch& request) {
  quotas_.check_watch(actor, request.game);
  const Room* room = co_await rooms_.load(request.game, actor);
  follow(actor, *room);
  co_return {request.game};
}

Task<protocol::Ok> Seating::leave(const Actor& actor, const protocol::Leave& request) {
  Room* room = co_await rooms_.load(request.game, actor);
  if (actor.session) actor.session->unsubscribe(*room);
  co_return {};
}

Task<stored::Player> Seating::find_opponent(const stored::Created& created,
                                            const std::string& id_or_name) {
  const store::PlayerRecord found = co_await find_player(services_, id_or_name);
  if (found.id == created.player.id)
    throw Refusal(ErrorCode::bad_request, {"error.challenge_to_self"});
  if (created.rated && !found.has_account()) throw Refusal(account_required().value());
  co_return to_stored(player_view(found));
}

void Seating::follow(const Actor& actor, const Room& room) {
  if (!actor.session) return;
  after_reply(actor, [this, session = actor.session.get(), game = room.state().id] {
    if (Room* followed = rooms_.find(game)) followed->admit(*session);
  });
}

}  // namespace taflhall::server
