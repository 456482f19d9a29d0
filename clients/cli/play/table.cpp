#include "clients/cli/play/table.hpp"

#include <fmt/format.h>

#include "clients/cli/view/game_view.hpp"
#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {
namespace {

constexpr std::size_t max_history_moves = 10'000;  // the rules end a game long before

}  // namespace

Table::Table(Session& session, Console& console, const protocol::Joined& joined)
    : session_(session),
      console_(console),
      game_{.side = joined.side, .state{.game = joined.game}} {
  while (!has_state_) step();
}

bool Table::is_my_turn() const {
  return game_.state.status == protocol::Status::playing && game_.state.turn == game_.side &&
         !is_busy();
}

void Table::step(int input_fd, Instant deadline) {
  auto message = session_.next(input_fd, deadline);
  if (!message) return;
  if (message->answers) {
    on_reply(*message->answers, message->event);
  } else if (auto* state = std::get_if<protocol::State>(&message->event)) {
    on_state(std::move(*state));
  } else if (const auto* presence = std::get_if<protocol::Presence>(&message->event)) {
    on_presence(*presence);
  } else if (std::holds_alternative<protocol::Welcome>(message->event)) {
    rejoin();
  }
  // A resent move's state can come before its reply, so neither alone ends the action.
  if (!action_ || !action_->accepted) return;
  if (action_->ends_game ? is_over() : game_.state.seq > action_->seq) action_.reset();
}

void Table::act(protocol::Request request) {
  const bool ends_game = std::holds_alternative<protocol::Resign>(request);
  action_ = Action{session_.send(std::move(request)), game_.state.seq, ends_game};
}

void Table::show() {
  const auto& state = game_.state;
  console_.show({Line{}});
  console_.show(draw_game(game_, console_.display()));
  if (state.last) console_.say(narrate_move(game_.name_of(state.last->side), *state.last));
  const bool to_move = state.status == protocol::Status::playing && state.turn == game_.side;
  if (to_move && is_down_to_one_piece(game_)) {
    console_.say("With one piece left you cannot win. You may play on, or type resign.");
  }
  console_.say(narrate_status(game_), {.bold = to_move || is_over()});
}

void Table::on_reply(Ticket ticket, const protocol::Event& reply) {
  const auto* error = std::get_if<protocol::Error>(&reply);
  if (ticket == rejoining_) {
    rejoining_.reset();
    if (error) throw Failure("Cannot return to the game. " + error->message);
    if (const auto* joined = std::get_if<protocol::Joined>(&reply)) game_.side = joined->side;
  } else if (action_ && ticket == action_->ticket) {
    action_->accepted = true;
    if (!error) return;
    refusal_ = error->message;
    action_.reset();
  }
}

void Table::on_state(protocol::State state) {
  if (state.game != game_.state.game) return;
  if (has_state_ && state.seq == game_.state.seq) return;  // nothing happened while we were away
  if (state.history) {
    game_.history = *std::exchange(state.history, std::nullopt);
  } else if (state.last && state.ply > game_.state.ply &&
             game_.history.size() < max_history_moves) {
    game_.history.push_back(*state.last);
  }
  game_.state = std::move(state);
  if (std::exchange(has_state_, true)) return show();
  const auto& custom = game_.state.custom;
  game_.variant = custom ? *custom : session_.variant(game_.state.variant);
  game_.is_custom = custom.has_value();
  game_.is_imported = game_.state.imported.value_or(false);
}

void Table::on_presence(const protocol::Presence& presence) {
  if (game_.state.status != protocol::Status::playing) return;
  for (const std::string& side : game_.variant.sides) {
    const auto online = presence.online.find(side);
    if (side == game_.side || online == presence.online.end()) continue;
    const bool away = !online->second;
    if (std::exchange(away_[side], away) == away) continue;
    console_.say(fmt::format("{} is {}.", game_.name_of(side), away ? "away" : "back"), quiet);
  }
}

void Table::rejoin() {
  if (rejoining_) return;  // still in the outbox, which sends it again
  const std::string& id = game_.state.game;
  rejoining_ = game_.side ? session_.send(protocol::Join{id}) : session_.send(protocol::Watch{id});
}

}  // namespace taflhall::cli
