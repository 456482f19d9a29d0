#include "server/lobby/matchmaker.hpp"

#include <algorithm>

#include "core/variants/variants.hpp"
#include "server/play/plan_game.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server {

Task<protocol::Joined> Matchmaker::seek(const Actor& actor, const protocol::Seek& request) {
  const protocol::Create create{
      .variant = request.variant, .clock = request.clock, .rated = request.rated};
  co_await wait_for_turn();
  auto joined = co_await attempt(pair(actor, create));
  end_turn();
  co_return require(std::move(joined));
}

Task<> Matchmaker::wait_for_turn() {
  Promise<>& turn = seekers_.emplace_back();
  if (seekers_.size() == 1) turn.fulfil();
  return turn.task();
}

/// Posted, so that this seeker is answered before the next begins.
void Matchmaker::end_turn() {
  services_.post([this] {
    seekers_.pop_front();
    if (!seekers_.empty()) seekers_.front().fulfil();
  });
}

Task<protocol::Joined> Matchmaker::pair(const Actor& actor, const protocol::Create& create) {
  const stored::Created wanted = plan_game(create, actor.player);
  std::vector<std::string> tried;
  for (int tries = 0;; ++tries) {
    if (actor.session && !actor.session->is_open())
      throw Refusal(ErrorCode::unavailable, {"error.connection_closed"});
    // One whose rules no pool holds, or who keeps being beaten to a seat, waits in a game of their
    // own.
    if (wanted.variant == core::custom_id || tries == max_tries)
      co_return co_await seating_.create(actor, create);
    auto joined = co_await attempt(join_or_wait(actor, create, wanted, tried));
    if (joined ||
        (joined.error().code != ErrorCode::game_full && joined.error().code != ErrorCode::blocked))
      co_return require(std::move(joined));
  }
}

Task<protocol::Joined> Matchmaker::join_or_wait(const Actor& actor, const protocol::Create& create,
                                                const stored::Created& wanted,
                                                std::vector<std::string>& tried) {
  const std::string pool = pool_of(wanted.variant, wanted.clock, wanted.rated.has_value());
  auto waiting = co_await services_.store.games.waiting_in(pool, max_candidates);
  std::erase_if(waiting.games,
                [&](const auto& game) { return std::ranges::count(tried, game.player) > 0; });
  OnlinePlayers::Ids hosts;
  for (const auto& game : waiting.games) hosts.push_back(game.player);
  const auto online = co_await online_.find_online(hosts);

  const bool needs_presence = !wanted.clock || is_live(*wanted.clock);
  auto match = std::ranges::find_if(waiting.games, [&](const auto& game) {
    return game.player != actor.player.id && (!needs_presence || online.contains(game.player));
  });
  if (match == waiting.games.end())
    match = std::ranges::find(waiting.games, actor.player.id, &store::GameIndex::Waiting::player);
  if (match != waiting.games.end()) {
    const protocol::Join join{match->game};
    // A host who cannot be joined is passed over with all their games.
    tried.push_back(match->player);
    co_return co_await seating_.join(actor, join);
  }
  const std::string game = derived_id(services_.store.database.secret(), "seek",
                                      pool + ' ' + std::to_string(waiting.round));
  co_return co_await seating_.create_as(actor, create, game);
}

}  // namespace taflhall::server
