#include "server/lobby/game_lists.hpp"

#include <algorithm>

#include "server/disk_format/json.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/card_views.hpp"

namespace taflhall::server {

namespace {

/// A correspondence game may be left open for days.
bool is_idle(const GameState& game, PlayTime now) {
  constexpr Duration longest_wait = std::chrono::minutes(2);
  return game.clock && !game.clock->is_live() && now - game.clock->turn_start() > longest_wait;
}

}  // namespace

GameLists::GameLists(Services& services, Rooms& rooms)
    : games_(services.store.games),
      work_(services.work),
      store_(services.store),
      wall_(services.wall),
      rooms_(rooms) {
  services.operations.add(this, &GameLists::own_games);
  services.operations.add(this, &GameLists::tv);
}

Task<protocol::Games> GameLists::own_games(const Actor& actor,
                                           const protocol::GetGames& /*request*/) {
  const auto cards = co_await games_.challenges_and_games_of(actor.player.id, max_challenges_listed,
                                                             Rooms::max_listed_by_player);
  const bool is_long = cards.size() > HeavyWork::light_games;
  if (is_long) co_await work_.pace(actor.address);
  const command::Read asker{actor.player.id, actor.address};
  std::vector<Task<protocol::GameCard>> loading;
  for (auto& card : card_views(cards)) loading.push_back(with_progress(std::move(card), asker));
  const bool must_wait = !std::ranges::all_of(loading, &Task<protocol::GameCard>::await_ready);
  protocol::Games reply;
  for (auto& task : loading) {
    protocol::GameCard card = co_await task;
    if (card.status != protocol::Status::over) reply.games.push_back(std::move(card));
  }
  // All who waited for the same games would otherwise build their replies at once.
  if (is_long && must_wait) co_await work_.pace(actor.address);
  co_return reply;
}

/// Adds what the index does not hold, unless the game cannot be loaded.
Task<protocol::GameCard> GameLists::with_progress(protocol::GameCard card, command::Read asker) {
  const auto room = co_await rooms_.submit(card.game, asker).or_none();
  if (room) card = with_board(std::move(card), (*room)->state());
  card.your_move = false;
  if (!room) co_return card;
  const GameState& state = (*room)->state();
  if (state.status() != stored::Status::playing) co_return card;

  card.your_move = state.side_of(asker.player_id) == state.game->position().turn;
  for (const stored::Proposal what : {stored::Proposal::draw, stored::Proposal::takeback}) {
    const auto side = state.offer(what).by;
    if (!side) continue;
    if (!card.offers) card.offers.emplace();
    card.offers->emplace(stored::to_text(what), side_name(*side, state.game->profile()));
  }
  if (!state.clock) co_return card;
  const PlayTime now = rooms_.play_time();
  if (const auto due = state.deadline())
    card.due_ms = to_ms(wall_() + (*due - now) + state.time_held((*room)->hold(), now));
  for (const core::Side side : core::both_sides) {
    if (state.clock->vacation_left(side, now) == Duration::zero()) continue;
    if (!card.on_vacation) card.on_vacation.emplace();
    card.on_vacation->emplace_back(side_name(side, state.game->profile()));
  }
  co_return card;
}

Task<protocol::Tv> GameLists::tv(const Actor& /*actor*/, const protocol::GetTv& /*request*/) {
  const auto candidates = co_await games_.best_for_tv(tv_candidates);
  std::vector<std::string> ids;
  ids.reserve(candidates.size());
  for (const auto& candidate : candidates) ids.push_back(candidate.game);
  std::vector<store::Nodes::GameStatus> statuses;
  if (store_.database.is_shared()) statuses = co_await store_.nodes.check_games(ids);
  for (const store::GameIndex::TvCandidate& candidate : candidates) {
    const Room* room = rooms_.find(candidate.game);
    const store::Attendance here = room != nullptr ? room->attendance() : store::Attendance{};
    const auto status =
        std::ranges::find(statuses, candidate.game, &store::Nodes::GameStatus::game);
    const store::Attendance elsewhere =
        status != statuses.end() ? status->elsewhere : store::Attendance{};
    const auto is_taken = [&](std::size_t seat) {
      return here.seats.at(seat) || elsewhere.seats.at(seat);
    };
    const bool is_attended =
        candidate.has_computer ? is_taken(0) || is_taken(1) : is_taken(0) && is_taken(1);
    if (!is_attended) continue;
    const auto loaded = co_await rooms_.load(candidate.game).or_none();
    if (loaded && !is_idle((*loaded)->state(), rooms_.play_time())) co_return {candidate.game};
  }
  co_return {};
}

}  // namespace taflhall::server
