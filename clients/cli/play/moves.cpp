#include "clients/cli/play/moves.hpp"

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/play/looking.hpp"
#include "clients/cli/play/move_text.hpp"
#include "clients/cli/view/narration.hpp"
#include "clients/cli/view/position.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

tl::unexpected<std::string> not_your_move(const Table& table) {
  if (table.is_busy()) return tl::make_unexpected(std::string(busy_message));
  if (table.is_over()) return tl::make_unexpected(std::string("The game is over."));
  return tl::make_unexpected("It is not your move. " + narrate_status(table.game()));
}

Outcome show_moves(Seat& seat, const std::string& square) {
  return look_at_moves(seat.table.game(), seat.table.outlook(), square, seat.console);
}

}  // namespace

tl::expected<std::string, std::string> move_in(const Order& order) {
  if (auto move = parse_move(order.text)) return std::move(*move);
  return tl::make_unexpected(
      fmt::format("{} is neither a move nor a command. Type help.", text::excerpt(order.text)));
}

tl::expected<std::string, std::string> square_in(const Order& order) {
  auto square = order.rest.empty() ? std::optional(order.rest) : parse_move(order.rest);
  if (square && origin_of(*square).empty()) return std::move(*square);
  return tl::make_unexpected("Name one square, as in: moves d1");
}

Outcome make_move(Seat& seat, const Order& order) {
  const Game& game = seat.table.game();
  const auto move =
      move_in(order).map([&](const std::string& typed) { return game.in_full(typed); });
  if (!move) return tl::make_unexpected(move.error());
  if (!seat.table.is_my_turn()) return not_your_move(seat.table);
  // Someone who types only the square of a piece is wondering where it can go.
  if (seat.confirm && !game.legal_from(*move).empty()) return show_moves(seat, *move);

  // Made before any question, so that an answer cannot apply it to a later position.
  protocol::Move request{game.state.game, game.state.ply, *move, game.state.epoch};
  if (contains(game.fatal(), *move) && !order.insisted) {
    const std::string warning =
        fmt::format("{} stops between two enemies, so the piece is lost.", *move);
    if (!seat.confirm) {
      return tl::make_unexpected(fmt::format("{} Write {}! to play it anyway.", warning, *move));
    }
    seat.console.warn(warning);
    if (!seat.confirm("Play it anyway?")) return Then::carry_on;
  }
  seat.table.act(std::move(request));
  return Then::carry_on;
}

Outcome list_moves(Seat& seat, const Order& order) {
  const auto square = square_in(order);
  if (!square) return tl::make_unexpected(square.error());
  if (!seat.table.is_my_turn()) return not_your_move(seat.table);
  return show_moves(seat, *square);
}

}  // namespace taflhall::cli
