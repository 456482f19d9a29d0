#include "clients/cli/bot/bot_game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {
namespace {

std::string narrate_outcome(const Game& game) {
  const auto winner = game.state.result ? game.state.result->winner : std::nullopt;
  const std::string_view outcome = winner == game.side ? "Won" : "Lost";
  return fmt::format("{} game {} after {}. {}", winner ? outcome : "Finished", game.state.game,
                     counted(game.state.ply, "move"), game.state.verdict.value_or(""));
}

}  // namespace

bool BotGame::has_begun() const {
  return std::ranges::all_of(game().state.players,
                             [](const auto& seat) { return seat.second.has_value(); });
}

void BotGame::hear(const Message& message) {
  // A table would take this for its own rematch, and it may be another game's.
  if (!message.answers && std::holds_alternative<protocol::Joined>(message.event)) return;
  table_.hear(message);
}

void BotGame::attend() {
  if (!has_begun()) return;
  const protocol::State& state = game().state;
  if (!std::exchange(is_announced_, true)) {
    const std::string round = game().fixture ? " (" + narrate_round(*game().fixture) + ")" : "";
    console_.say(fmt::format("Playing {} against {} in game {}{}.", game().side.value_or(""),
                             game().opponent_name(), state.game, round),
                 strong);
  }
  if (const auto refusal = table_.take_refusal()) console_.warn(*refusal);
  if (table_.is_over()) return;
  if (const auto move = engines_.listen(game()))
    table_.act(protocol::Move{state.game, state.ply, *move, state.epoch});
  answer_opponent();
  if (table_.is_my_turn() && table_.is_settled()) engines_.ask_for_move(game());
}

void BotGame::leave() {
  engines_.finish(game());
  if (!has_begun()) return;
  console_.say(table_.is_over()
                   ? narrate_outcome(game())
                   : fmt::format("Stopped. The seat in game {} is kept.", game().state.game));
}

/// Once for each state of the game, so that a refusal is not met with the same request.
void BotGame::answer_opponent() {
  const std::pair situation(game().state.seq, table_.may_claim());
  if (!table_.is_settled() || std::exchange(answered_, situation) == situation) return;
  const Offers offers = game().offers();
  const std::string& id = game().state.game;
  if (offers.contains("draw")) table_.tell(protocol::Decline{id, protocol::Proposal::draw});
  if (offers.contains("takeback")) table_.tell(protocol::Accept{id, protocol::Proposal::takeback});
  if (table_.may_claim()) table_.tell(protocol::Claim{id, protocol::Claimed::win});
}

void attend_to_each(std::list<BotGame>& games) {
  games.sort(
      [](const BotGame& a, const BotGame& b) { return a.game().received < b.game().received; });
  for (BotGame& game : games) game.attend();
}

}  // namespace taflhall::cli
