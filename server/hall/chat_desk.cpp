#include "server/hall/chat_desk.hpp"

#include "server/hall/replies.hpp"
#include "text/text.hpp"

namespace taflhall::hall {

void ChatDesk::handle(const Call& call, const protocol::Say& say) {
  if (!services_.settings.has_chat)
    return call.refuse(ErrorCode::bad_request, "Chat is turned off on this server.");
  const auto text = text::clean_chat(say.text);
  if (!text) return call.refuse(ErrorCode::bad_request, text.error());
  const protocol::Player& player = *call.session->player();
  if (services_.settings.has_quotas && !may_speak(player.id)) {
    return call.refuse(ErrorCode::rate_limited, "You can send five lines in ten seconds.");
  }
  const auto tell = [this, call, game = say.game](const store::ChatLine& stored) {
    rooms_.submit(game, command::Look{}, in_room(call, [call, stored](Room& room) {
                    call.reply(protocol::Ok{});
                    room.tell(stored);
                  }));
  };
  rooms_.submit(say.game, command::Look{},
                in_room(call, [this, call, player, tell, text = *text](Room& room) {
                  const store::ChatLine line{
                      0,           !room.state().side_of(player.id), player.id,
                      player.name, player.registered.has_value(),    text};
                  services_.store.chat.add(room.state().id, line, when_stored(call, tell));
                }));
}

bool ChatDesk::may_speak(const std::string& player_id) {
  const Time now = services_.now();
  for (; !recent_.empty() && has_passed(quota::chat_window, recent_.front().first, now);
       recent_.pop_front()) {
    const auto count = recent_counts_.find(recent_.front().second);
    if (--count->second == 0) recent_counts_.erase(count);
  }
  int& count = recent_counts_[player_id];
  if (count >= quota::chat_lines_by_player) return false;
  ++count;
  recent_.emplace_back(now, player_id);
  return true;
}

}  // namespace taflhall::hall
