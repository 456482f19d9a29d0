#include "clients/cli/bot/invitations.hpp"

namespace taflhall::cli {

Invitations::Invitations(Session& session, std::string family)
    : session_(session), family_(std::move(family)) {
  session_.observe([this](const protocol::Event& event) { observe(event); });
}

void Invitations::note_game(const std::string& game) {
  if (last_game_ && last_game_ != game) session_.send(protocol::Leave{*last_game_});
  last_game_ = game;
  wants_rematch_ = false;
}

std::optional<protocol::Joined> Invitations::accept() {
  auto cards = session_.ask<protocol::Games>(protocol::GetGames{}).games;
  std::ranges::sort(cards, {}, &protocol::GameCard::created_ms);
  has_challenge_ = false;  // any that came before now is among the cards
  for (const auto& card : cards) {
    if (card.status != protocol::Status::playing || card.game == last_game_) continue;
    if (auto joined = try_to_join(card.game)) return joined;
  }
  if (auto joined = accept_rematch()) return joined;
  for (const auto& card : cards) {
    if (!is_challenge(card)) continue;
    if (!suits(card)) {
      session_.reply_to(session_.send(protocol::Decline{card.game, protocol::Proposal::challenge}));
    } else if (auto joined = try_to_join(card.game)) {
      return joined;
    }
  }
  return std::nullopt;
}

void Invitations::observe(const protocol::Event& event) {
  const auto calls = [this](const protocol::GameCard& card) { return is_challenge(card); };
  if (const auto* challenge = std::get_if<protocol::Challenge>(&event)) {
    has_challenge_ = has_challenge_ || calls(challenge->card);
  } else if (const auto* games = std::get_if<protocol::Games>(&event)) {
    has_challenge_ = std::ranges::any_of(games->games, calls);
  } else if (const auto* state = std::get_if<protocol::State>(&event)) {
    if (state->game != last_game_) return;
    wants_rematch_ = !state->rematch && state->offers && state->offers->contains("rematch");
  } else if (std::holds_alternative<protocol::Welcome>(event)) {
    // Either kind may have come while we were away.
    session_.send(protocol::GetGames{});
    if (last_game_) session_.send(protocol::Join{*last_game_});
  }
}

bool Invitations::is_challenge(const protocol::GameCard& card) const {
  return card.status == protocol::Status::waiting && card.invited &&
         card.invited->id == session_.welcome().player.id;
}

bool Invitations::suits(const protocol::GameCard& card) const {
  return (card.custom ? *card.custom : session_.variant(card.variant)).family == family_;
}

std::optional<protocol::Joined> Invitations::accept_rematch() {
  if (!std::exchange(wants_rematch_, false)) return std::nullopt;
  const auto reply =
      session_.reply_to(session_.send(protocol::Accept{*last_game_, protocol::Proposal::rematch}));
  if (!std::holds_alternative<protocol::Ok>(reply)) return std::nullopt;
  for (const Instant deadline = now() + std::chrono::seconds(10); now() < deadline;) {
    const auto message = session_.next(-1, deadline);
    const auto* joined = message ? std::get_if<protocol::Joined>(&message->event) : nullptr;
    if (joined && joined->game != last_game_) return try_to_join(joined->game);
  }
  return accept();  // the connection was lost, so look for it among the unfinished games
}

std::optional<protocol::Joined> Invitations::try_to_join(const std::string& game) {
  auto reply = session_.reply_to(session_.send(protocol::Join{game}));
  auto* joined = std::get_if<protocol::Joined>(&reply);
  return joined ? std::optional(std::move(*joined)) : std::nullopt;
}

}  // namespace taflhall::cli
