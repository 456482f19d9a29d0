#include "server/chat/chat.hpp"

#include "server/accounts/departures.hpp"
#include "server/secrets/secrets.hpp"
#include "text/text.hpp"

namespace taflhall::server {

GameChat::GameChat(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {
  services.operations.add(this, &GameChat::say);
  services.store.players.on_close.listen(store::Chat::erase_lines_of);
  // Again, for an account that was closed in format 1, which let a line slip in afterwards.
  services.store.players.on_erase.listen(store::Chat::erase_lines_of);
}

Task<protocol::Ok> GameChat::say(const Actor& actor, const protocol::Say& request) {
  if (!services_.settings.has_chat) throw Refusal(ErrorCode::bad_request, {"error.chat_is_off"});
  const std::string text = require(text::clean_chat(request.text));
  const protocol::Player& player = actor.player;
  std::optional<std::string> key;
  if (request.key)
    key = derived_id(services_.store.database.secret(), "chat " + player.id, *request.key);
  if (services_.settings.has_quotas && !may_speak(player.id)) {
    if (key && is_well_formed_id(request.game)) {
      const bool was_said = co_await services_.store.chat.has_line(request.game, *key);
      if (was_said) co_return {};
    }
    throw Refusal(ErrorCode::rate_limited, {"error.too_much_chat"});
  }

  const Room* room = co_await rooms_.load(request.game, actor);
  const store::ChatLine line{0,           !room->state().side_of(player.id), player.id,
                             player.name, player.registered.has_value(),     text};
  const auto added = co_await services_.store.chat.add(request.game, line, key);
  if (const auto objection = objection_to(added.speaker))
    throw Refusal(objection->code, objection->why);
  // The room may have been dropped meanwhile, or be in the middle of loading the chat.
  Room* listening = co_await rooms_.load(request.game);
  after_reply(actor, [listening, line = added.line] { listening->tell(line); });
  co_return {};
}

bool GameChat::may_speak(const std::string& player_id) {
  const Time now = services_.now();
  for (; !recent_.empty() && has_passed(window, recent_.front().first, now); recent_.pop_front()) {
    const auto count = recent_counts_.find(recent_.front().second);
    if (--count->second == 0) recent_counts_.erase(count);
  }
  int& count = recent_counts_[player_id];
  if (count >= lines_by_player) return false;
  ++count;
  recent_.emplace_back(now, player_id);
  return true;
}

}  // namespace taflhall::server
