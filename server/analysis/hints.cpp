#include "server/analysis/hints.hpp"

#include "server/analysis/analysis_views.hpp"
#include "server/analysis/fair_play.hpp"
#include "server/game/views/state_views.hpp"

namespace taflhall::server {
namespace {

void require_turn_against_computer(const GameState& state, const Actor& actor,
                                   const protocol::GetHint& request) {
  const auto side = state.side_of(actor.player.id);
  if (!side) throw Refusal(ErrorCode::not_a_player, {"error.not_a_player"});
  if (!state.is_computer(core::opponent(*side)))
    throw Refusal(ErrorCode::bad_request, {"error.hint_needs_computer"});
  if (state.outcome) throw Refusal(ErrorCode::not_playing, {"error.game_over"});
  if (request.ply != state.game->ply() || request.epoch.value_or(state.epoch) != state.epoch)
    throw Refusal(ErrorCode::stale_ply, {"error.stale_hint"});
  if (state.game->position().turn != *side)
    throw Refusal(ErrorCode::not_your_turn, {"error.not_your_turn"});
}

}  // namespace

Hints::Hints(Services& services, Rooms& rooms, SearchPool& pool)
    : services_(services), rooms_(rooms), pool_(pool) {
  services.operations.add(this, &Hints::hint);
}

Task<protocol::Ok> Hints::hint(const Actor& actor, const protocol::GetHint& request) {
  const GameState state = co_await rooms_.copy_of(request.game, actor);
  require_turn_against_computer(state, actor, request);
  quota_.spend(actor.address);
  co_await refuse_if_playing(services_, rooms_, actor, *state.game, Help::next_move);
  if (!actor.session) co_return {};

  const auto cancel = searches_.begin(*actor.session);
  const auto work = [&services = services_, listener = actor.session.get(), cancel,
                     game = *state.game,
                     event = protocol::Hint{state.id, request.ply, state.epoch}](
                        SearchPool::Worker& worker) mutable {
    const core::Move move = worker.search(game, {.positions = positions}).line.front();
    event.move = move_view(game.play(move), game.profile());
    services.post([listener, cancel, frame = protocol::to_json(event)] {
      if (!*cancel) listener->send(frame);
    });
  };
  if (!pool_.submit(time, cancel, work)) throw Refusal(too_busy_to_analyse());
  co_return {};
}

}  // namespace taflhall::server
