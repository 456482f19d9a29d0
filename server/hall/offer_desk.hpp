#pragma once

#include "server/hall/rooms.hpp"

namespace taflhall::hall {

/// Offers and their answers, and the new game that an agreed rematch needs.
class OfferDesk {
 public:
  OfferDesk(const Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {}

  void handle(const Call& call, const protocol::Offer& offer) {
    submit(call, offer.game, Step::offer, offer.what);
  }
  void handle(const Call& call, const protocol::Accept& accept) {
    submit(call, accept.game, Step::accept, accept.what);
  }
  void handle(const Call& call, const protocol::Decline& decline) {
    submit(call, decline.game, Step::decline, decline.what);
  }

  /// Starts the rematch that another node has agreed to, for the audience on this one.
  void follow_rematch(const RoomState& finished) {
    start_rematch(finished, [](const auto& /*room*/) {});
  }

 private:
  using Step = command::Negotiate::Step;

  void submit(const Call& call, const std::string& game, Step step, protocol::Proposal what);
  /// `done` is called before the audience is brought along.
  void start_rematch(const RoomState& finished, const Room::Done& done);
  void bring_audience(const std::string& from, const std::string& to, const Room::Done& done);

  const Services& services_;
  Rooms& rooms_;
};

}  // namespace taflhall::hall
