#include "tests/bench/match/referee.hpp"

#include <thread>

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::bench {

PlayedGame referee(core::Game game, core::Side side, const Terms& terms,
                   std::array<Thinking, 2>& thinking) {
  using std::chrono::milliseconds;
  PlayedGame played;
  for (const core::Ply& ply : game.history()) played.opening.push_back(ply.move);
  const auto ended = [&](Result result, std::string_view reason) {
    played.result = result;
    played.reason = reason;
    return played;
  };

  const std::array engines{start_contestant(terms.commands[0], game.rules(), terms),
                           start_contestant(terms.commands[1], game.rules(), terms)};
  TimeLeft left;
  left.values.fill(terms.clock_ms > 0 ? milliseconds(terms.clock_ms) : std::chrono::hours(24));
  while (!game.outcome()) {
    if (terms.max_plies > 0 && game.ply() >= terms.max_plies)
      return ended(Result::drawn, "max_plies");
    std::this_thread::sleep_for(milliseconds(terms.pause_ms));
    const core::Side mover = game.position().turn;
    const std::size_t engine = mover == side ? 0 : 1;
    const auto start = Clock::now();
    const auto text = engines[engine]->ask(game, left);
    const auto spent = Clock::now() - start;
    left[mover] -= spent;
    thinking[engine].time += spent;
    ++thinking[engine].moves;

    const Result forfeit = mover == side ? Result::lost : Result::gifted;
    if (!text) return ended(forfeit, "timeout");
    const auto move = core::parse_move(*text);
    if (!move || game.rules().object_to(game.position(), *move))
      return ended(forfeit, "illegal " + core::scan::quote(*text));
    game.play(*move);
    played.moves.push_back(*move);
  }
  const auto& [winner, reason] = *game.outcome();
  if (!winner) return ended(Result::drawn, core::to_text(reason));
  return ended(winner == side ? Result::won : Result::lost, core::to_text(reason));
}

}  // namespace taflhall::bench
