#include "server/rooms/game_loader.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "server/disk_format/json.hpp"
#include "text/text.hpp"

namespace taflhall::server {
namespace {

GameLoader::Loaded replay_log(const std::string& game, const std::vector<std::string>& texts) {
  GameLoader::Loaded loaded{{game}, texts.empty() ? "" : texts.front()};
  for (const std::string& text : texts) {
    loaded.applied = stored::parse_log_entry(text).and_then([&](const stored::LogEntry& entry) {
      loaded.reached = std::max(loaded.reached, PlayTime(Duration(entry.play_ms.value_or(0))));
      return server::apply(loaded.state, entry);
    });
    if (!loaded.applied) break;
  }
  return loaded;
}

}  // namespace

Refusal report_damage(const GameState& state, std::string_view why) {
  spdlog::error("event {} of game {} is damaged: {}", state.seq + 1, state.id,
                text::printable(why));
  return {ErrorCode::unavailable, {std::string(damaged_game_key)}};
}

Task<GameLoader::Loaded> GameLoader::load(std::string game, command::Read asker, For purpose) {
  auto texts = co_await services_.store.log.read_if_short(game, HeavyWork::light_moves);
  if (texts && may_replay_here(texts->size())) co_return replay_log(game, *texts);

  Place place{.payer = asker.address};
  if (!texts) {
    place = co_await wait_for_turn(game, asker, purpose);
    services_.work.check_quota(place.payer);
    texts = co_await services_.store.log.read(game, 0);
  }
  const auto replay = [&] { return replay_log(game, *std::exchange(texts, std::nullopt)); };
  co_return co_await services_.work.load(place.payer, replay);
}

/// A player's own game does not wait for, or pay for, whatever else their address is loading.
Task<GameLoader::Place> GameLoader::wait_for_turn(std::string game, command::Read asker,
                                                  For purpose) {
  auto players = co_await services_.store.games.players_of_unfinished(game);
  const bool is_own = std::ranges::count(players, asker.player_id) > 0;
  auto wait = std::make_shared<Wait>(Wait{std::move(players)});
  Task<Place> first = wait->first.task();
  if (!is_own && purpose == For::room) strangers_waits_.emplace(game, wait);
  detach(queue(game, std::move(wait), is_own ? asker.player_id : asker.address,
               is_own ? "" : asker.address));
  co_return co_await first;
}

void GameLoader::hurry(const std::string& game,
                       const std::function<bool(const std::string&)>& is_asking) {
  const auto listed = strangers_waits_.find(game);
  if (listed == strangers_waits_.end()) return;
  const std::shared_ptr<Wait> wait = listed->second;
  const auto player = std::ranges::find_if(wait->players, is_asking);
  if (player == wait->players.end()) return;
  strangers_waits_.erase(listed);
  detach(queue(game, wait, *player, ""));
}

Task<> GameLoader::queue(std::string game, std::shared_ptr<Wait> wait, std::string client,
                         std::string payer) {
  auto turn = co_await attempt(HeavyWork::turn_or_refusal(long_logs_.take(client)));
  if (std::exchange(wait->is_over, true)) co_return;
  const auto listed = strangers_waits_.find(game);
  if (listed != strangers_waits_.end() && listed->second == wait) strangers_waits_.erase(listed);
  if (!turn) co_return wait->first.fail(Refusal(turn.error()));
  wait->first.fulfil({std::move(*turn), std::move(payer)});
}

bool GameLoader::may_replay_here(std::size_t entries) {
  if (entries == 0) return true;
  if (stretch_ >= entries_at_a_stretch) return false;
  if (stretch_ == 0) services_.post([this] { stretch_ = 0; });
  stretch_ += entries + entries_a_game;
  return true;
}

}  // namespace taflhall::server
