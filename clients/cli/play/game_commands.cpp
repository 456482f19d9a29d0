#include "clients/cli/play/game_commands.hpp"

#include <array>

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/play/looking.hpp"
#include "clients/cli/play/moves.hpp"
#include "clients/cli/play/offers.hpp"
#include "clients/cli/view/clocks.hpp"
#include "clients/cli/view/help_view.hpp"
#include "clients/cli/view/narration.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

Outcome show_help(Seat& seat, const Order& /*order*/) {
  const Game& game = seat.table.game();
  if (seat.console.display().is_watched) {
    seat.console.answer(help_page(game.variant, crib_for(game)));
    return Then::carry_on;
  }
  std::vector commands(game_commands().begin(), game_commands().end());
  std::erase_if(commands, [&](const GameCommand& command) {
    return game.fixture && !mentions(crib_for(game), command.name);
  });
  Block help = draw_help(game, commands, seat.console.display());
  const std::string rules = game.is_custom ? quoted_rules(game.variant) : game.variant.id;
  help.push_back({{"Tab completes a move. For the rules: taflhall rules " + rules}});
  seat.console.answer(help);
  return Then::carry_on;
}

Outcome show_board(Seat& seat, const Order& /*order*/) {
  return look_at_board(seat.table.game(), seat.console);
}

Outcome flip_board(Seat& seat, const Order& order) {
  seat.table.outlook().is_flipped = !seat.table.outlook().is_flipped;
  return show_board(seat, order);
}

Outcome show_history(Seat& seat, const Order& /*order*/) {
  seat.console.answer(history_page(seat.table.game()));
  return Then::carry_on;
}

Outcome show_log(Seat& seat, const Order& /*order*/) {
  if (!seat.console.has_screen()) return tl::make_unexpected("Every message is above.");
  const Block log = seat.console.notes().all();
  if (log.empty()) return tl::make_unexpected("There has been no message.");
  seat.console.answer(log);
  return Then::carry_on;
}

Outcome ask_for_rules(Seat& seat, const Order& /*order*/) {
  seat.table.tell(protocol::GetRules{seat.table.game().variant_to_ask_for()});
  return Then::carry_on;
}

Outcome ask_for_hint(Seat& seat, const Order& /*order*/) {
  seat.table.ask_for_hint();
  return Then::carry_on;
}

Outcome ask_to_undo(Seat& seat, const Order& /*order*/) {
  return make_offer(seat, parse_order("takeback"));
}

/// Whether to go ahead with ending the game. A rematch may begin while the question is open.
bool is_confirmed(Seat& seat, const Order& order, const std::string& question) {
  const std::string game = seat.table.game().state.game;
  return (order.insisted || !seat.confirm || seat.confirm(question)) &&
         seat.table.game().state.game == game;
}

Outcome call_off(Seat& seat, const Order& order) {
  if (seat.table.is_busy()) return tl::make_unexpected(std::string(busy_message));
  if (seat.table.is_over()) return tl::make_unexpected("The game is over.");
  if (seat.table.game().fixture)
    return tl::make_unexpected("A tournament's game cannot be called off. You may resign it.");
  if (is_confirmed(seat, order, "Cancel this game?")) seat.table.call_off();
  return Then::carry_on;
}

Outcome resign(Seat& seat, const Order& order) {
  if (seat.table.is_waiting()) return call_off(seat, order);
  if (seat.table.is_busy()) return tl::make_unexpected(std::string(busy_message));
  if (seat.table.is_over()) return tl::make_unexpected("The game is over.");
  if (is_confirmed(seat, order, "Resign this game?"))
    seat.table.act(protocol::Resign{seat.table.game().state.game});
  return Then::carry_on;
}

Outcome wait_for_end(Seat& seat, const Order& /*order*/) {
  if (seat.confirm)
    return tl::make_unexpected("wait is for piped input: here you are waiting already.");
  while (!seat.table.is_over() || (seat.stays && seat.table.expects_rematch())) seat.table.step();
  return seat.stays ? Then::carry_on : Then::leave;
}

Outcome show_clocks(Seat& seat, const Order& /*order*/) {
  const Game& game = seat.table.game();
  Block answer{Line{{narrate_clocks(game, now())}}};
  append(answer, wrapped(narrate_first_move(game, now()), seat.console.prose_width()));
  seat.console.answer(answer);
  return Then::carry_on;
}

Outcome say_line(Seat& seat, const Order& order) {
  auto text = text::clean_chat(order.rest + (order.insisted ? "!" : "")).map_error(words::english);
  if (!text) return tl::make_unexpected(std::move(text.error()));
  seat.table.tell(protocol::Say{seat.table.game().state.game, std::move(*text), random_key()});
  return Then::carry_on;
}

Outcome mute_chat(Seat& seat, const Order& /*order*/) {
  seat.console.say(seat.table.chat().toggle_mute() ? "Chat is muted. Type mute to hear it again."
                                                   : "Chat is on again.");
  return Then::carry_on;
}

Outcome quit(Seat& /*seat*/, const Order& /*order*/) { return Then::leave; }

using enum Timing;

constexpr std::array command_table{
    GameCommand{"moves", "[SQUARE]", "show where a piece can go, or every move", on_turn,
                list_moves},
    GameCommand{"board", "", "draw the board again", on_turn, show_board},
    GameCommand{"history", "", "list the moves so far", on_turn, show_history},
    GameCommand{"clock", "", "show the time left", at_once, show_clocks},
    GameCommand{"say", "TEXT", "chat with your opponent", at_once, say_line},
    GameCommand{"mute", "", "hide the chat, or show it again", at_once, mute_chat},
    GameCommand{"draw", "", "offer a draw", once_begun, make_offer},
    GameCommand{"takeback", "", "ask to undo your last move", once_begun, make_offer},
    GameCommand{"rematch", "", "offer another game, after this one", at_end, make_offer},
    GameCommand{"accept", "[OFFER]", "say yes to an offer", on_offer, answer_offer},
    GameCommand{"decline", "[OFFER]", "say no to it", on_offer, answer_offer},
    GameCommand{"withdraw", "[OFFER]", "take back your own offer", at_once, withdraw_offer},
    GameCommand{"claim", "[draw]", "end a game that your opponent has left", once_begun,
                claim_game},
    GameCommand{"abort", "", "call the game off, until both have moved", at_once, call_off},
    GameCommand{"resign", "", "give up the game", on_turn_unless_insisted, resign},
    GameCommand{"quit", "", "leave for now; your seat is kept", at_once, quit},
    GameCommand{"help", "", "show this", at_once, show_help},
    GameCommand{"flip", "", "", at_once, flip_board},
    GameCommand{"rules", "", "", at_once, ask_for_rules},
    GameCommand{"hint", "", "", on_turn, ask_for_hint},
    GameCommand{"undo", "", "", once_begun, ask_to_undo},
    GameCommand{"log", "", "", at_once, show_log},
    GameCommand{"wait", "", "", at_once, wait_for_end},
    GameCommand{"exit", "", "", at_once, quit},
    GameCommand{"?", "", "", at_once, show_help},
};

}  // namespace

std::span<const GameCommand> game_commands() { return command_table; }

Order parse_order(std::string_view line) {
  line = trimmed(line);
  const bool insisted = line.size() > 1 && line.ends_with('!');
  if (insisted) line = trimmed(line.substr(0, line.size() - 1));
  const auto gap = std::min(line.find_first_of(" \t"), line.size());
  return {lowercase(line.substr(0, gap)), std::string(trimmed(line.substr(gap))), std::string(line),
          insisted};
}

const GameCommand& command_for(const Order& order) {
  static constexpr GameCommand move{.timing = on_turn, .run = make_move};
  const auto* found = std::ranges::find(command_table, order.word, &GameCommand::name);
  // "resign later" must not resign.
  const bool fits =
      found != command_table.end() && (order.rest.empty() || !found->argument.empty());
  return fits ? *found : move;
}

Outcome obey(Seat& seat, const Order& order) {
  const Game& game = seat.table.game();
  const GameCommand& command = command_for(order);
  const bool is_allowed = game.side || mentions(crib_for(game), command.name) ||
                          command.run == quit || command.run == show_help;
  if (!is_allowed) return tl::make_unexpected("You are only watching. Type help.");
  return command.run(seat, order);
}

}  // namespace taflhall::cli
