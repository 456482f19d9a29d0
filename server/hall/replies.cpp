#include "server/hall/replies.hpp"

#include <fmt/format.h>

#include "text/text.hpp"

namespace taflhall::hall {

void add_rating(const Services& services, protocol::Player player, const std::string& variant,
                bool is_rated, store::Callback<protocol::Player> done) {
  if (!is_rated) return done(std::move(player));
  services.store.ratings.find(
      player.id, variant,
      [player, done = std::move(done)](const store::Answer<store::Rating>& rating) mutable {
        if (!rating) return done(tl::make_unexpected(rating.error()));
        player.rating = std::llround(rating->value);
        done(std::move(player));
      });
}

void announce_challenge(const Roster& roster, const RoomState& state) {
  if (!state.open_challenge()) return;
  const std::string frame = protocol::to_json(protocol::Challenge{card_view(state)});
  for (Session* session : roster.sessions_of(state.invited->id)) session->send(frame);
}

void with_named_player(const Services& services, const Call& call, const std::string& id_or_name,
                       std::function<void(const store::PlayerRecord&)> then) {
  services.store.players.find(
      id_or_name, text::name_key(id_or_name),
      when_stored(call, [call, id_or_name, then = std::move(then)](const auto& found) {
        if (found) return then(*found);
        call.refuse(ErrorCode::no_such_player,
                    fmt::format("Nobody here has an account named {}.", text::excerpt(id_or_name)));
      }));
}

}  // namespace taflhall::hall
