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

 private:
  using Step = command::Negotiate::Step;

  void submit(const Call& call, const std::string& game, Step step, protocol::Proposal what);
  void start_rematch(const Call& call, const RoomState& finished);
  void bring_audience(const Call& call, const std::string& from, const std::string& to);

  const Services& services_;
  Rooms& rooms_;
};

}  // namespace taflhall::hall
