#include "clients/cli/view/narration.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/term/text.hpp"
#include "clients/cli/view/position.hpp"

namespace taflhall::cli {
namespace {

std::string narrate_ending(const Game& game) {
  const auto& result = game.state.result;
  std::string verdict = game.state.verdict.value_or("The game is over.");
  if (game.state.ruling) verdict += " " + narrate_ruling(*game.state.ruling);
  if (!result || !result->winner || game.is_local) return verdict;
  if (result->winner == game.side) return verdict + " You win!";
  if (result->reason == "forfeit" || result->reason == "adjudication") return verdict;
  return fmt::format("{} Well played, {}.", verdict, game.name_of(*result->winner));
}

std::string narrate_run(const Game& game) {
  const auto& state = game.state;
  if (state.turn == game.side && !game.is_local)
    return fmt::format("Your move again: the piece on {} must go on.", *state.runner);
  return fmt::format("The {}' piece on {} must go on.", state.turn, *state.runner);
}

}  // namespace

std::string in_words(const std::vector<std::string>& items) {
  std::string words;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) words += i + 1 == items.size() ? " and " : ", ";
    words += items[i];
  }
  return words;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string custom_label(const protocol::Variant& variant) {
  return fmt::format("custom {0}x{0}", variant.size);
}

std::string quoted_rules(const protocol::Variant& variant) {
  // Left to an ASCII console, a curly quote in the name would become one that ends the word.
  return shell_word(to_ascii(variant.rules));
}

std::string move_with_captures(const protocol::PlayedMove& played) {
  std::string text = played.move;
  for (const std::string& square : played.captures) text += " x" + square;
  return text;
}

std::string narrate_move(std::string_view player, const protocol::PlayedMove& played) {
  std::vector<std::string> captures = played.captures;
  const bool was_lost = std::erase(captures, destination_of(played.move)) > 0;
  const bool is_placement = origin_of(played.move).empty();
  const std::string_view verb = played.continues.value_or(false) ? "went on with" : "played";
  std::string sentence =
      fmt::format("{} {} {}", player, is_placement ? "placed a piece on" : verb, played.move);
  if (!captures.empty()) sentence += ", capturing " + in_words(captures);
  return sentence + (was_lost ? ", and lost the piece." : ".");
}

std::string narrate_status(const Game& game) {
  const auto& state = game.state;
  if (state.status == protocol::Status::waiting) {
    if (!state.invited) return "Waiting for an opponent to join.";
    return fmt::format("Waiting for {} to accept the challenge.", shown_name(*state.invited));
  }
  if (state.status == protocol::Status::over) return narrate_ending(game);
  if (state.runner) return narrate_run(game);
  const bool placing = game.in_hand(state.turn) > 0;
  const std::string_view again = state.last && state.last->side == state.turn ? " again" : "";
  if (game.is_local)
    return fmt::format("It is for {} to {}{}.", state.turn, placing ? "place" : "move", again);
  if (state.turn == game.side) {
    return placing ? fmt::format("Your move{}: place a piece.", again)
                   : fmt::format("Your move{}.", again);
  }
  return fmt::format("{} ({}) to {}{}.", game.name_of(state.turn), state.turn,
                     placing ? "place" : "move", again);
}

std::string narrate_series(const Game& game) {
  const auto& series = game.state.series;
  if (!series || game.is_local) return {};
  std::vector<std::string> scores;
  for (const auto& [side, score] : series->score)
    scores.push_back(fmt::format("{} {:g}", game.name_of(side), score));
  return fmt::format("Game {}: {}", series->number, fmt::join(scores, ", "));
}

std::string narrate_round(const protocol::Fixture& fixture) {
  return fmt::format("round {}, game {} of 2", fixture.round, fixture.leg + 1);
}

std::string narrate_ruling(std::string_view reason) {
  return fmt::format("Reason: \"{}\"", reason);
}

std::string narrate_ratings(const Game& game) {
  const auto& changes = game.state.rating_change;
  std::vector<std::string> ratings;
  for (const auto& [side, player] : game.state.players) {
    if (!changes || !changes->contains(side) || !player || !player->rating) continue;
    const std::int64_t change = changes->at(side);
    ratings.push_back(
        fmt::format("{} {} ({:+})", shown_name(*player), *player->rating + change, change));
  }
  return ratings.empty() ? "" : fmt::format("Ratings: {}.", fmt::join(ratings, ", "));
}

bool is_down_to_one_piece(const Game& game) {
  if (game.variant.family != "fidchell" || !game.side) return false;
  const int on_board = count_pieces(read_position(game.state.position), game.variant, *game.side);
  return game.in_hand(*game.side) == 1 - on_board;
}

}  // namespace taflhall::cli
