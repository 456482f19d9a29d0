#include "core/records/replaying/playing.hpp"

#include "core/notation/notation.hpp"

namespace taflhall::core::records {
namespace {

/// Adds `name`_count, `name`_last, and the squares before the last as `name`. They are given apart
/// so that the catalogue can join them in its own words.
void add_squares(words::Args& args, const std::string& name, const std::vector<Square>& squares) {
  constexpr std::size_t most_listed = max_board_size + 3;  // more than a move can capture
  std::string listed;
  for (std::size_t n = 0; n + 1 < squares.size() && n <= most_listed; ++n)
    listed += (n == 0 ? "" : ", ") + (n < most_listed ? to_text(squares[n]) : "...");
  args.emplace_back(name, listed);
  args.emplace_back(name + "_last", squares.empty() ? "" : to_text(squares.back()));
  args.emplace_back(name + "_count", squares.size());
}

/// A move with no mark claims nothing. Records differ on whether the king's capture has one.
Checked<void> check_marks(std::vector<Square> marks, const Game& game) {
  if (game.outcome() && game.outcome()->reason == Reason::king_captured)
    std::erase(marks, game.position().board.king());
  std::sort(marks.begin(), marks.end());
  marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
  const auto& captures = game.history().back().captures;
  if (marks.empty() || marks == captures) return {};
  words::Phrase mismatch{"record.wrong_captures", {{"variant", game.profile().name}}};
  add_squares(mismatch.args, "marked", marks);
  add_squares(mismatch.args, "captured", captures);
  return fault(std::move(mismatch));
}

Checked<void> check_count(int claimed, const Game& game) {
  const auto taken = static_cast<int>(game.history().back().captures.size());
  const int king = game.outcome() && game.outcome()->reason == Reason::king_captured ? 1 : 0;
  if (claimed == 0 || claimed == taken || claimed == taken + king ||
      (claimed == RecordedMove::some && taken + king > 0)) {
    return {};
  }
  return fault({"record.wrong_capture_count",
                {{"marked", std::max(claimed, 1)},
                 {"variant", game.profile().name},
                 {"captured", taken + king}}});
}

Checked<void> play_recorded(Game& game, const RecordedMove& recorded) {
  game.overlook_repetition();
  if (game.outcome())
    return fault({"record.already_over", {{"verdict", verdict(*game.outcome(), game.profile())}}});
  if (const auto objection = game.rules().object_to(game.position(), recorded.move))
    return fault(explain(*objection, game.profile()));
  game.play(recorded.move);
  auto checked = check_marks(recorded.marks, game).and_then([&] {
    return check_count(recorded.capture_count, game);
  });
  if (!checked) game.take_back_to(game.ply() - 1);
  return checked;
}

}  // namespace

Played play_line(Game& game, const std::vector<RecordedMove>& moves) {
  Played played{{game.ply()}};
  for (auto next = moves.begin(); next != moves.end();) {
    RecordedMove recorded = *next++;
    // With nothing to place, two lone squares are a move that was written with a space.
    const bool is_half = recorded.move.is_placement() && recorded.marks.empty() &&
                         game.position().hand[game.position().turn] == 0;
    if (is_half && next != moves.end() && next->move.is_placement()) {
      const Square from = recorded.move.to;
      recorded = *next++;
      recorded.move.from = from;
    }
    played.passed_repetition |= game.outcome().has_value();
    if (const auto fits = play_recorded(game, recorded); !fits) {
      played.fault = RecordFault{recorded.line,
                                 {"record.bad_move",
                                  {{"number", game.ply() + 1},
                                   {"move", to_text(recorded.move)},
                                   {"fault", fits.error().phrase}}}};
      break;
    }
    played.plies.resize(next - moves.begin() + 1, game.ply());
  }
  return played;
}

}  // namespace taflhall::core::records
