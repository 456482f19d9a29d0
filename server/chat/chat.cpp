#include "server/chat/chat.hpp"

namespace taflhall::server {

GameChat::GameChat(Services& services, Rooms& rooms, Speech& speech)
    : rooms_(rooms), speech_(speech) {
  services.operations.add(this, &GameChat::say);
}

Task<protocol::Ok> GameChat::say(const Actor& actor, const protocol::Say& request) {
  auto remark = co_await speech_.admit(actor, request.game, request.text, request.key);
  if (!remark) co_return {};
  const Room* room = co_await rooms_.load(request.game, actor);
  remark->line.is_from_spectator = !room->state().side_of(actor.player.id);
  const store::ChatLine line = co_await speech_.keep(store::Chat::Venue::game, *remark);
  // The room may have been dropped meanwhile, or be in the middle of loading the chat.
  Room* listening = co_await rooms_.load(request.game);
  after_reply(actor, [listening, line] { listening->tell(line); });
  co_return {};
}

}  // namespace taflhall::server
