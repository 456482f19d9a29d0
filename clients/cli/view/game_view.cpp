#include "clients/cli/view/game_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/term/fitting.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"
#include "clients/cli/view/narration.hpp"
#include "clients/cli/view/theme.hpp"

namespace taflhall::cli {
namespace {

std::string cut_to(std::string_view name, int width, const Display& display) {
  return std::string(start_of(name, width - 1)) + (display.symbols ? "…" : "~");
}

Line draw_name(const Game& game, const std::string& side, const Display& display,
               std::optional<int> width) {
  const auto seat = game.state.players.find(side);
  const bool taken = seat != game.state.players.end() && seat->second;
  const bool to_move = game.state.status == protocol::Status::playing && game.state.turn == side;
  Line who{side_swatch(game.variant, side, display),
           taken ? Span{" " + game.name_of(side), {.bold = to_move}} : Span{" open seat", quiet}};
  if (taken && seat->second->rating) {
    const bool is_marked = display.is_watched && seat->second->provisional.value_or(false);
    who.push_back({fmt::format(" ({}{})", *seat->second->rating, is_marked ? "?" : ""), quiet});
  }
  if (game.side == side && !game.is_local) who.push_back({" (you)"});

  const auto left = face_of(game, side, now());
  const std::string time = left ? "  " + face_text(*left) : "";
  if (width) {
    const int room = *width - width_of(time + " <");
    if (const int excess = width_of(Block{who}) - room; excess > 0) {
      std::string& name = who[1].text;
      name = cut_to(name, width_of(name) - excess, display);
    }
    if (left) who.push_back({std::string(std::max(room - width_of(Block{who}), 0), ' ')});
  }
  if (left) who.push_back({time, {.bold = to_move}});
  if (to_move) who.push_back({display.symbols ? " ◂" : " <", strong});
  return who;
}

Line draw_forces(const Game& game, const std::string& side, const Position& position,
                 std::optional<int> width) {
  const int count = count_pieces(position, game.variant, side);
  const std::string hand =
      game.in_hand(side) > 0 ? fmt::format(", {} in hand", game.in_hand(side)) : "";
  const std::string forces = fmt::format("    {}: {} on the board{}", side, count, hand);
  if (!width || width_of(forces) <= *width) return {{forces, quiet}};
  return {{fmt::format("    {}: {}{}", side, count, hand), quiet}};
}

/// On one row if that fits, since a small board has few beside it.
Block draw_fixture(const protocol::Fixture& fixture, const Display& display,
                   std::optional<int> width) {
  const std::string round = narrate_round(fixture);
  const std::string both = fixture.name + ", " + round;
  const int room = width.value_or(display.width / 2);
  if (width_of(both) <= room) return {Line{{both, quiet}}};
  const std::string name =
      width_of(fixture.name) <= room ? fixture.name : cut_to(fixture.name, room, display);
  return {Line{{name, quiet}}, Line{{capitalised(round), quiet}}};
}

/// The destinations of the moves from `square`, or of every placement if it is empty.
std::optional<Highlights> choices_from(const Game& game, const std::string& square) {
  const auto moves = game.legal_from(square);
  if (moves.empty() || origin_of(moves.front()) != square) return std::nullopt;
  const auto fatal = game.fatal();
  Highlights highlights{.selected = square};
  for (const std::string& move : moves) {
    (contains(fatal, move) ? highlights.fatal : highlights.reachable)
        .push_back(destination_of(move));
  }
  return highlights;
}

Block board_with(const Game& game, const Highlights& highlights, BoardForm form,
                 const Display& display) {
  form.is_flipped = game.outlook.is_flipped;
  return draw_board(game.variant, read_position(game.state.position), highlights, display, form);
}

}  // namespace

Block draw_marked_board(const Game& game, BoardForm form, const Display& display) {
  const auto& square = game.state.runner ? game.state.runner : game.outlook.marked_from;
  auto choices = square ? choices_from(game, *square) : std::nullopt;
  if (choices && game.state.runner) choices->last = game.state.last;
  return board_with(game, choices.value_or(Highlights{game.state.last}), form, display);
}

Block draw_players(const Game& game, const Display& display, std::optional<int> width) {
  Block panel{Line{{game.variant.name, strong}}};
  if (game.is_custom) panel[0].push_back({" (" + custom_label(game.variant) + ")", quiet});
  const auto control = game.state.clock ? game.state.clock->control : std::nullopt;
  const std::string terms = terms_text(control, game.state.rated.value_or(false));
  if (!terms.empty()) panel[0].push_back({"  " + terms, quiet});
  if (width) panel = folded(panel, *width);
  const Position position = read_position(game.state.position);
  for (const std::string& side : game.variant.sides) {
    panel.push_back(draw_name(game, side, display, width));
    panel.push_back(draw_forces(game, side, position, width));
  }
  if (game.state.series) panel.push_back({{narrate_series(game), quiet}});
  if (game.fixture) append(panel, draw_fixture(*game.fixture, display, width));
  return panel;
}

Block draw_names(const Game& game, const Display& display, int width) {
  Block names;
  for (const std::string& side : game.variant.sides)
    names.push_back(draw_name(game, side, display, width));
  return names;
}

Block draw_game(const Game& game, const Display& display) {
  const Block board = draw_marked_board(game, {}, display);
  Block panel = draw_players(game, display);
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
  const auto choices = choices_from(game, square);
  Block answer = choices ? board_with(game, *choices, {}, display) : Block();
  append(answer, draw_move_list(game, square, display));
  return answer;
}

Block draw_move_list(const Game& game, const std::string& square, const Display& display) {
  auto moves = game.legal_from(square);
  if (moves.empty())
    return wrapped(fmt::format("You have no move from {}.", square), display.width);
  const auto fatal = game.fatal();
  for (std::string& move : moves) move += contains(fatal, move) ? "!" : "";
  const std::string list = fmt::to_string(fmt::join(moves, " "));
  Block answer = wrapped(list, display.width);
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
                    {played.continues.value_or(false) ? "  then" : played.side, quiet},
                    {move_with_captures(played)}});
  }
  return tabulated(std::move(rows));
}

}  // namespace taflhall::cli
