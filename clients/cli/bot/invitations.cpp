#include "clients/cli/bot/invitations.hpp"

#include <algorithm>

#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"

namespace taflhall::cli {

using Kind = Invitations::Invitation::Kind;

Invitations::Invitations(Session& session, std::string family, ClockRange clocks)
    : session_(session), family_(std::move(family)), clocks_(clocks) {
  ask_for_list();
}

void Invitations::hear(const Message& message) {
  if (message.answers && message.answers == listing_) {
    listing_.reset();
    const auto* games = std::get_if<protocol::Games>(&message.event);
    if (games) take_list(games->games);
    if (std::exchange(is_list_stale_, false) || !games) ask_for_list();
  } else if (std::holds_alternative<protocol::Challenge>(message.event)) {
    ask_for_list();
  } else if (const auto* state = std::get_if<protocol::State>(&message.event)) {
    look_for_rematch(*state);
  } else if (std::holds_alternative<protocol::Welcome>(message.event)) {
    // Any kind may have come while we were away.
    ask_for_list();
    for (const Invitation& finished : finished_) session_.send(protocol::Join{finished.game});
  }
}

void Invitations::note_finished(const Game& game) {
  forget(game.state.game);
  finished_.push_back({Kind::rematch, game.state.game, opponent_among(game.state.players, session_),
                       has_live_clock(game)});
  look_for_rematch(game.state);
  ask_for_list();  // a challenge that the server refused may succeed now
  if (finished_.size() <= max_finished_followed) return;
  session_.send(protocol::Leave{finished_.front().game});
  forget(finished_.front().game);
  finished_.pop_front();
}

void Invitations::forget(const std::string& game) {
  std::erase_if(invitations_, [&](const auto& invitation) { return invitation.game == game; });
}

void Invitations::ask_for_list() {
  is_list_stale_ = listing_.has_value();
  if (!listing_) listing_ = session_.send(protocol::GetGames{});
}

void Invitations::take_list(std::vector<protocol::GameCard> cards) {
  std::erase_if(invitations_,
                [](const auto& invitation) { return invitation.kind != Kind::rematch; });
  std::ranges::sort(cards, {}, &protocol::GameCard::created_ms);
  for (const auto& card : cards) {
    // Someone who signed in as the bot may have sent a challenge.
    if (card.invited && card.invited->id != session_.welcome().player.id) continue;
    add({kind_of(card), card.game, opponent_among(card.players, session_), is_live(card.clock)});
  }
}

void Invitations::look_for_rematch(const protocol::State& state) {
  const auto finished = std::ranges::find(finished_, state.game, &Invitation::game);
  if (finished == finished_.end()) return;
  forget(state.game);
  if (!state.rematch && state.offers && state.offers->contains("rematch")) add(*finished);
}

void Invitations::add(Invitation invitation) {
  const auto place = std::ranges::upper_bound(invitations_, invitation.kind, {}, &Invitation::kind);
  invitations_.insert(place, std::move(invitation));
}

Kind Invitations::kind_of(const protocol::GameCard& card) const {
  if (card.status != protocol::Status::waiting) return Kind::unfinished;
  if (!card.invited) return Kind::left_open;
  const auto& variant = card.custom ? *card.custom : session_.variant(card.variant);
  return variant.family == family_ && clocks_.includes(card.clock) ? Kind::challenge
                                                                   : Kind::unsuitable;
}

std::string opponent_among(const protocol::Seats& seats, const Session& session) {
  for (const auto& [side, player] : seats) {
    if (player && player->id != session.welcome().player.id) return player->id;
  }
  return {};
}

}  // namespace taflhall::cli
