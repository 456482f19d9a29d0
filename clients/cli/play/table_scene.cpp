#include "clients/cli/play/table_scene.hpp"

#include "clients/cli/view/clocks.hpp"
#include "clients/cli/view/narration.hpp"
#include "clients/cli/view/offer_text.hpp"

namespace taflhall::cli {
namespace {

Line status_of(const Table& table) {
  const Game& game = table.game();
  Line line;
  if (const auto& last = game.state.last; last && !table.is_over())
    line.push_back({narrate_move(game.name_of(last->side), *last) + " "});
  line.push_back({narrate_status(game), {.bold = table.is_my_turn() || table.is_over()}});
  return line;
}

void add(Block& status, const std::string& sentence, Style style) {
  if (!sentence.empty()) status.push_back({{sentence, style}});
}

std::string advice_for(const Table& table, Afterwards afterwards) {
  const Game& game = table.game();
  if (!game.side) return "Type flip, rules, help or quit.";
  if (table.is_over()) return advice_at_end(game, afterwards);
  if (table.is_waiting()) return {};
  if (table.is_my_turn() && is_down_to_one_piece(game)) return std::string(one_piece_advice);
  if (table.is_my_turn() && game.state.runner) return "Type the square that it goes on to.";
  if (game.history.size() >= 2) return {};
  return game.in_hand(*game.side) > 0 ? "Type a square, as in d4, or help. Tab completes."
                                      : "Type a move, as in d1-d3, or help. Tab completes.";
}

}  // namespace

std::string advice_at_end(const Game& game, Afterwards afterwards) {
  if (afterwards == Afterwards::linger)
    return "The tournament goes on in a moment, or press Enter.";
  return game.fixture ? "Type say TEXT to chat, or quit."
                      : "Type rematch for another game, or quit.";
}

Scene last_scene_at(const Table& table) {
  Block status{status_of(table)};
  add(status, narrate_ratings(table.game()), {});
  return {table.game(), std::move(status)};
}

Scene scene_at(const Table& table, Afterwards afterwards) {
  const Game& game = table.game();
  // What matters most is first, since a large board leaves room for only three rows.
  Block status{status_of(table)};
  if (table.is_waiting()) status.front().push_back({" " + table.link()});
  if (table.is_busy() && !table.is_online())
    add(status, "What you played will be sent when the server is back.", strong);
  for (const std::string& offer : narrate_offers(game, {})) add(status, offer, strong);
  add(status, narrate_first_move(game, now()), quiet);
  for (const std::string& note : narrate_slow_time(game, now())) add(status, note, quiet);
  add(status, narrate_ratings(game), {});
  return {game, std::move(status),
          [advice = advice_for(table, afterwards)](const Display& display) {
            return wrapped(advice, display.width, quiet);
          }};
}

}  // namespace taflhall::cli
