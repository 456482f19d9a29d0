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
                  room.state().rematch ? start_rematch(room.state(), reply_ok(call))
                                       : call.reply(protocol::Ok{});
                }));
}

/// Safe to repeat, so that accepting again mends a crash between the agreement and the new game.
void OfferDesk::start_rematch(const RoomState& finished, const Room::Done& done) {
  const Created created = plan_rematch(finished);
  const auto rate = [this, created, done](
                        const protocol::Player& player,
                        const std::function<void(const protocol::Player&)>& then) {
    add_rating(services_, player, created.variant, created.rated.has_value(),
               [then, done](const auto& rated) {
                 rated ? then(*rated) : done(tl::make_unexpected(store_unavailable()));
               });
  };
  const auto open = [this, done, created, from = finished.id, to = *finished.rematch](
                        const protocol::Player& one, const protocol::Player& two) {
    Created first = created;
    first.player = one;
    rooms_.submit(to, command::Open{{first, Seated{core::Side::two, two}}},
                  [this, done, from, to](const auto& room) {
                    room ? bring_audience(from, to, done) : done(room);
                  });
  };
  rate(created.player,
       [rate, open, other = *finished.seats[core::Side::one]](const protocol::Player& one) {
         rate(other, [open, one](const protocol::Player& two) { open(one, two); });
       });
}

void OfferDesk::bring_audience(const std::string& from, const std::string& to,
                               const Room::Done& done) {
  rooms_.submit(to, command::Look{}, [this, from, done](const Refusable<Room*>& room) {
    done(room);
    const Room* old_room = rooms_.find(from);
    if (!room || old_room == nullptr) return;
    for (const auto& session : old_room->sessions()) {
      if (std::ranges::find(session->rooms(), *room) != session->rooms().end()) continue;
      session->send(protocol::to_json(joined_view((*room)->state(), session->player()->id)));
      (*room)->admit(*session);
    }
  });
}

}  // namespace taflhall::hall
