#include "server/play/moves.hpp"

namespace taflhall::server {

Moves::Moves(Services& services, Rooms& rooms) : metrics_(services.metrics), rooms_(rooms) {
  services.operations.add(this, &Moves::move);
  services.operations.add(this, &Moves::resign);
  services.operations.add(this, &Moves::abort);
  services.operations.add(this, &Moves::claim);
}

Task<protocol::Ok> Moves::move(const Actor& actor, const protocol::Move& request) {
  const auto start = std::chrono::steady_clock::now();
  command::Play play{actor.player.id, request.ply, request.epoch, request.move};
  const Room* room = co_await rooms_.submit(request.game, std::move(play), actor.waited);
  metrics_.time_move(std::chrono::steady_clock::now() - start);
  if (const auto seats = room->attendance().seats; !seats[0] && !seats[1])
    rooms_.signals.on_move_in_passing(room->state());
  if (actor.session && room->state().clock)
    after_reply(actor, [session = actor.session.get()] { session->measure_round_trip(); });
  co_return {};
}

Task<protocol::Ok> Moves::resign(const Actor& actor, const protocol::Resign& request) {
  const command::Resign resign{actor.player.id};
  co_await rooms_.submit(request.game, resign);
  co_return {};
}

Task<protocol::Ok> Moves::abort(const Actor& actor, const protocol::Abort& request) {
  const command::Abort abort{actor.player.id};
  co_await rooms_.submit(request.game, abort);
  co_return {};
}

Task<protocol::Ok> Moves::claim(const Actor& actor, const protocol::Claim& request) {
  const command::Claim claim{actor.player.id, request.what};
  co_await rooms_.submit(request.game, claim);
  co_return {};
}

}  // namespace taflhall::server
