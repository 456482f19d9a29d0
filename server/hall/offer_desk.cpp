#include "server/hall/offer_desk.hpp"

#include "server/hall/offers.hpp"
#include "server/hall/replies.hpp"
#include "server/hall/secrets.hpp"
#include "server/hall/views.hpp"

namespace taflhall::hall {

void OfferDesk::submit(const Call& call, const std::string& game, Step step,
                       protocol::Proposal what) {
  command::Negotiate command{call.session->player()->id, step, what};
  if (what != protocol::Proposal::rematch) return rooms_.submit(game, command, reply_ok(call));
  command.rematch_id = derived_id(services_.store.database.secret(), "rematch", game);
  rooms_.submit(game, command, in_room(call, [this, call](Room& room) {
                  room.state().rematch ? start_rematch(call, room.state())
                                       : call.reply(protocol::Ok{});
                }));
}

/// Safe to repeat, so that accepting again mends a crash between the agreement and the new game.
void OfferDesk::start_rematch(const Call& call, const RoomState& finished) {
  const Created created = plan_rematch(finished);
  const auto rate = [this, call, created](const protocol::Player& player, const auto& then) {
    with_rating(services_, call, player, created.variant, created.rated.has_value(), then);
  };
  const auto open = [this, call, created, from = finished.id, to = *finished.rematch](
                        const protocol::Player& one, const protocol::Player& two) {
    Created first = created;
    first.player = one;
    rooms_.submit(
        to, command::Open{{first, Seated{core::Side::two, two}}},
        in_room(call, [this, call, from, to](Room& /*room*/) { bring_audience(call, from, to); }));
  };
  rate(created.player,
       [rate, open, other = *finished.seats[core::Side::one]](const protocol::Player& one) {
         rate(other, [open, one](const protocol::Player& two) { open(one, two); });
       });
}

void OfferDesk::bring_audience(const Call& call, const std::string& from, const std::string& to) {
  rooms_.submit(
      from, command::Look{}, in_room(call, [this, call, to](Room& old_room) {
        rooms_.submit(
            to, command::Look{}, in_room(call, [call, sessions = old_room.sessions()](Room& room) {
              call.reply(protocol::Ok{});
              for (const auto& session : sessions) {
                if (std::ranges::find(session->rooms(), &room) != session->rooms().end()) continue;
                session->send(protocol::to_json(joined_view(room.state(), session->player()->id)));
                room.admit(*session);
              }
            }));
      }));
}

}  // namespace taflhall::hall
