#include "server/chat/speech.hpp"

#include "server/accounts/departures.hpp"
#include "server/secrets/secrets.hpp"
#include "text/text.hpp"

namespace taflhall::server {

Speech::Speech(Services& services) : services_(services) {
  services.store.players.on_close.listen(store::Chat::erase_lines_of);
  // Again, for an account that was closed in format 1, which let a line slip in afterwards.
  services.store.players.on_erase.listen(store::Chat::erase_lines_of);
}

Task<std::optional<Speech::Remark>> Speech::admit(const Actor& actor, const std::string& place,
                                                  const std::string& text,
                                                  const std::optional<std::string>& key) {
  if (!services_.settings.has_chat) throw Refusal(ErrorCode::bad_request, {"error.chat_is_off"});
  const protocol::Player& player = actor.player;
  if (!player.registered && !services_.site.guest_chat)
    throw Refusal(ErrorCode::account_required, {"error.guests_may_not_chat"});
  Remark remark{place};
  remark.line.text = require(text::clean_chat(text));
  remark.line.player_id = player.id;
  remark.line.name = player.name;
  remark.line.is_registered = player.registered.has_value();
  if (key) remark.key = derived_id(services_.store.database.secret(), "chat " + player.id, *key);
  if (!services_.settings.has_quotas || may_speak(player.id)) co_return remark;
  if (remark.key && is_well_formed_id(place)) {
    const bool was_said = co_await services_.store.chat.has_line(place, *remark.key);
    if (was_said) co_return std::nullopt;
  }
  throw Refusal(ErrorCode::rate_limited, {"error.too_much_chat"});
}

Task<store::ChatLine> Speech::keep(store::Chat::Venue venue, const Remark& remark) {
  const auto added = co_await services_.store.chat.add(venue, remark.place, remark.line, remark.key,
                                                       to_ms(services_.wall()));
  if (added.is_muted) throw Refusal(ErrorCode::muted, {"error.muted"});
  if (const auto objection = objection_to(added.speaker))
    throw Refusal(objection->code, objection->why);
  co_return added.line;
}

bool Speech::may_speak(const std::string& player_id) {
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
