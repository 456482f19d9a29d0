#include "server/play/negotiation.hpp"

namespace taflhall::server {

Negotiation::Negotiation(Services& services, Rooms& rooms, Rematches& rematches, SeatQuotas& quotas)
    : rooms_(rooms), rematches_(rematches), quotas_(quotas) {
  services.operations.add(this, &Negotiation::offer);
  services.operations.add(this, &Negotiation::accept);
  services.operations.add(this, &Negotiation::decline);
  services.operations.add(this, &Negotiation::withdraw);
}

Task<protocol::Ok> Negotiation::negotiate(const Actor& actor, const std::string& game, Step step,
                                          protocol::Proposal what) {
  command::Negotiate command{actor.player.id, step};
  switch (what) {
    case protocol::Proposal::challenge: co_return co_await answer_challenge(actor, game, step);
    case protocol::Proposal::draw: command.what = stored::Proposal::draw; break;
    case protocol::Proposal::takeback: command.what = stored::Proposal::takeback; break;
    case protocol::Proposal::rematch:
      if (step == Step::offer || step == Step::accept) quotas_.charge_new_game(actor);
      command.what = stored::Proposal::rematch;
      command.rematch_id = rematches_.id_after(game);
      break;
  }
  const Room* room = co_await rooms_.submit(game, command);
  if (what == protocol::Proposal::rematch && room->state().rematch) {
    co_await rematches_.start(game);
    after_reply(actor, [this, game] { rematches_.bring_audience(game); });
  }
  co_return {};
}

Task<protocol::Ok> Negotiation::answer_challenge(const Actor& actor, const std::string& game,
                                                 Step step) {
  if (step == Step::withdraw) {
    const command::WithdrawChallenge withdraw{actor.player.id};
    co_await rooms_.submit(game, withdraw);
    co_return {};
  }
  if (step != Step::decline) {
    co_await rooms_.load(game);
    throw Refusal(ErrorCode::bad_request, {"error.challenge_is_not_offered"});
  }
  const command::DeclineChallenge decline{actor.player.id};
  co_await rooms_.submit(game, decline);
  co_return {};
}

}  // namespace taflhall::server
