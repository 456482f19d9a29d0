#pragma once

#include "server/play/rematches.hpp"
#include "server/play/seat_quotas.hpp"

namespace taflhall::server {

/// Offers, and the answers to them.
class Negotiation {
 public:
  Negotiation(Services& services, Rooms& rooms, Rematches& rematches, SeatQuotas& quotas);

  Task<protocol::Ok> offer(const Actor& actor, const protocol::Offer& request) {
    return negotiate(actor, request.game, Step::offer, request.what);
  }
  Task<protocol::Ok> accept(const Actor& actor, const protocol::Accept& request) {
    return negotiate(actor, request.game, Step::accept, request.what);
  }
  Task<protocol::Ok> decline(const Actor& actor, const protocol::Decline& request) {
    return negotiate(actor, request.game, Step::decline, request.what);
  }
  Task<protocol::Ok> withdraw(const Actor& actor, const protocol::Withdraw& request) {
    return negotiate(actor, request.game, Step::withdraw, request.what);
  }

 private:
  using Step = command::Negotiate::Step;

  Task<protocol::Ok> negotiate(const Actor& actor, const std::string& game, Step step,
                               protocol::Proposal what);
  Task<protocol::Ok> answer_challenge(const Actor& actor, const std::string& game, Step step);

  Rooms& rooms_;
  Rematches& rematches_;
  SeatQuotas& quotas_;
};

}  // namespace taflhall::server
