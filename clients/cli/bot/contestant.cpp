#include "clients/cli/bot/contestant.hpp"

#include <algorithm>

namespace taflhall::cli {

void Contestant::run(const std::function<bool()>& should_stop) {
  while (!should_stop() && !(entry_.schedule().is_finished() && games_.empty())) {
    join_next_game();
    if (const auto message = session_.next(engines_.outputs(), next_look())) hear(*message);
    attend_to_games();
  }
  for (BotGame& game : games_) game.leave();
}

void Contestant::attend_to_games() {
  attend_to_each(games_);
  games_.remove_if([this](BotGame& game) {
    if (!game.table().is_over()) return false;
    game.leave();
    entry_.leave_game(game.game().state.game);
    return true;
  });
  engines_.listen_to_spares();
}

void Contestant::join_next_game() {
  if (joining_ || !session_.is_online()) return;
  for (const std::string& game : entry_.schedule().games()) {
    if (is_seated_in(game) || now() < may_retry_at_[game]) continue;
    joining_ = Joining{game, session_.send(protocol::Join{game})};
    return;
  }
}

void Contestant::hear(const Message& message) {
  for (BotGame& game : games_) game.hear(message);
  if (!joining_) return;
  const auto* state = std::get_if<protocol::State>(&message.event);
  const auto* error = std::get_if<protocol::Error>(&message.event);
  if (state != nullptr && state->game == joining_->game && state->history) {
    sit_down(*state);
  } else if (error != nullptr && message.answers == joining_->ticket) {
    console_.warn(error->message);
    may_retry_at_[joining_->game] = now() + std::chrono::seconds(5);
  } else if (!std::holds_alternative<protocol::Welcome>(message.event)) {
    return;
  }
  joining_.reset();  // after a new connection too, since the state may have been lost
}

void Contestant::sit_down(const protocol::State& state) {
  for (const auto& [side, player] : state.players) {
    if (player && player->id == entry_.schedule().me())
      games_.emplace_back(Table(session_, no_boards_, side, state), engines_, console_);
  }
}

bool Contestant::is_seated_in(const std::string& game) const {
  return std::ranges::any_of(games_,
                             [&](const BotGame& own) { return own.game().state.game == game; });
}

}  // namespace taflhall::cli
