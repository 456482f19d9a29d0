#include "clients/cli/view/game_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/view/board_view.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"
#include "clients/cli/view/narration.hpp"
#include "clients/cli/view/theme.hpp"

namespace taflhall::cli {
namespace {

Block draw_seat(const Game& game, const std::string& side, const Position& position,
                const Display& display) {
  const auto seat = game.state.players.find(side);
  const bool taken = seat != game.state.players.end() && seat->second;
  const bool to_move = game.state.status == protocol::Status::playing && game.state.turn == side;
  Line who{side_swatch(game.variant, side, display),
           taken ? Span{" " + game.name_of(side), {.bold = to_move}} : Span{" open seat", quiet}};
  if (taken && seat->second->rating)
    who.push_back({fmt::format(" ({})", *seat->second->rating), quiet});
  if (game.side == side) who.push_back({" (you)"});
  if (const auto left = time_left(game, side, now()))
    who.push_back({"  " + time_text(*left), {.bold = to_move}});
  if (to_move) who.push_back({display.symbols ? " ◂" : " <", strong});

  std::string forces =
      fmt::format("    {}: {} on the board", side, count_pieces(position, game.variant, side));
  if (game.in_hand(side) > 0) forces += fmt::format(", {} in hand", game.in_hand(side));
  return {who, Line{{forces, quiet}}};
}

/// The board with the destinations of `moves` marked. They all start from one square.
Block draw_choices(const Game& game, const std::vector<std::string>& moves,
                   const Display& display) {
  const auto fatal = game.fatal();
  Highlights highlights;
  for (const std::string& move : moves) {
    highlights.selected = origin_of(move);
    (contains(fatal, move) ? highlights.fatal : highlights.reachable)
        .push_back(destination_of(move));
  }
  return draw_board(game.variant, read_position(game.state.position), highlights, display);
}

}  // namespace

Block draw_game(const Game& game, const Display& display) {
  const Position position = read_position(game.state.position);
  const Block board = draw_board(game.variant, position, {game.state.last}, display);

  Block panel{Line{{game.variant.name, strong}}};
  if (game.is_custom) panel[0].push_back({" (" + custom_label(game.variant) + ")", quiet});
  const auto control = game.state.clock ? game.state.clock->control : std::nullopt;
  const std::string terms = terms_text(control, game.state.rated.value_or(false));
  if (!terms.empty()) panel[0].push_back({"  " + terms, quiet});
  for (const std::string& side : game.variant.sides) {
    append(panel, draw_seat(game, side, position, display));
  }
  if (game.state.series) panel.push_back({{narrate_series(game), quiet}});
  if (!game.history.empty() && board.size() > panel.size() + 2) {
    Block longer = panel;
    longer.emplace_back();
    append(longer, draw_history(game, board.size() - longer.size() - 1));
    // Under a large board, the moves would push it off the screen.
    if (fit_side_by_side(board, longer, display.width)) panel = std::move(longer);
  }
  return beside(board, panel, display.width);
}

Block draw_moves(const Game& game, const std::string& square, const Display& display) {
  auto moves = game.legal_from(square);
  Block answer;
  if (moves.empty()) {
    answer = wrapped(fmt::format("You have no move from {}.", square), display.width);
  } else if (!square.empty() || origin_of(moves.front()).empty()) {
    answer = draw_choices(game, moves, display);
  }
  const auto fatal = game.fatal();
  for (std::string& move : moves) move += contains(fatal, move) ? "!" : "";
  const std::string list = fmt::to_string(fmt::join(moves, " "));
  append(answer, wrapped(list, display.width));
  if (list.find('!') != std::string::npos) {
    answer.push_back({{"A move marked ! loses the piece.", quiet}});
  }
  return answer;
}

Block draw_history(const Game& game, std::size_t count) {
  if (game.history.empty()) return {Line{{"No move has been played."}}};
  const std::size_t total = game.history.size();
  Block rows;
  for (std::size_t ply = total - std::min(count, total); ply < total; ++ply) {
    const auto& played = game.history[ply];
    rows.push_back({{fmt::format("{:>3}", ply + 1), quiet},
                    {played.side, quiet},
                    {move_with_captures(played)}});
  }
  return tabulated(std::move(rows));
}

}  // namespace taflhall::cli
