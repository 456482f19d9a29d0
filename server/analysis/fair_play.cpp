#include "server/analysis/fair_play.hpp"

#include "core/notation/notation.hpp"
#include "server/game/views/card_views.hpp"

namespace taflhall::server {
namespace {

/// The boards that the game passed through in its `recent_plies`, and last the one that it ends on.
std::vector<core::Board> last_boards(const core::Game& game, int recent_plies) {
  core::Position position = game.start();
  std::vector<core::Board> boards;
  for (int ply = 0; ply < game.ply(); ++ply) {
    if (ply + recent_plies >= game.ply()) boards.push_back(position.board);
    game.rules().play(position, game.history()[ply].move);
  }
  boards.push_back(position.board);
  return boards;
}

/// Whether a game with those last boards ends within one move of `live`, or passed through it.
bool is_near(const std::vector<core::Board>& boards, const core::Board& live) {
  int differences = 0;
  for (int rank = 0; rank < live.size(); ++rank) {
    for (const core::Side side : core::both_sides)
      differences +=
          core::count_bits(live.pieces(side).rank(rank) ^ boards.back().pieces(side).rank(rank));
  }
  return differences <= 2 || std::ranges::find(boards, live) != boards.end();
}

bool has_computer(const protocol::GameCard& card) {
  return std::ranges::any_of(card.players,
                             [](const auto& seat) { return seat.second && seat.second->computer; });
}

}  // namespace

Task<> refuse_if_playing(Services& services, Rooms& rooms, const Actor& actor,
                         const core::Game& game, Help help) {
  const int recent_plies = help == Help::every_position ? game.ply() : 8;
  const auto own = co_await services.store.games.unfinished_games_of(actor.player.id,
                                                                     Rooms::max_listed_by_player);
  if (own.empty()) co_return;
  const auto replay = [&] { return last_boards(game, recent_plies); };
  const auto boards = co_await services.work.run_if_long(game.ply(), actor.address, replay);
  if (own.size() > HeavyWork::light_games) co_await services.work.pace(actor.address);
  const command::Read asker{actor.player.id, actor.address};
  const Rooms::Cards cards = co_await rooms.add_boards(card_views(own), asker);
  for (const protocol::GameCard& card : cards) {
    if (card.status != protocol::Status::playing || !card.board) continue;
    if (help == Help::next_move && has_computer(card)) continue;
    // Every game passes through the start, so a rematch would forbid every review.
    if (help == Help::every_position && card.board->ply == 0) continue;
    const auto live =
        core::parse_board(card.board->position, game.profile().family, game.profile().size());
    if (!live || !is_near(boards, *live)) continue;
    if (help == Help::next_move) throw Refusal(ErrorCode::in_progress, {"error.hint_for_own_game"});
    throw Refusal(ErrorCode::in_progress, {"error.analysis_of_own_game"});
  }
}

}  // namespace taflhall::server
