#include "server/rooms/game_loader.hpp"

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

Task<GameLoader::Loaded> GameLoader::load(std::string game, command::Read asker) {
  auto texts = co_await services_.store.log.read_if_short(game, HeavyWork::light_moves);
  if (texts && may_replay_here(texts->size())) co_return replay_log(game, *texts);

  Turns::Turn turn;
  if (!texts) {
    bool is_own = false;
    if (!asker.player_id.empty()) {
      const bool is_playing = co_await services_.store.games.is_playing_in(asker.player_id, game);
      is_own = is_playing;
    }
    // A player's own game does not wait for, or pay for, whatever else their address is loading.
    if (is_own) asker.address.clear();
    const std::string& client = is_own ? asker.player_id : asker.address;
    turn = co_await HeavyWork::turn_or_refusal(long_logs_.take(client));
    services_.work.check_quota(asker.address);
    texts = co_await services_.store.log.read(game, 0);
  }
  const auto replay = [&] { return replay_log(game, *std::exchange(texts, std::nullopt)); };
  co_return co_await services_.work.load(asker.address, replay);
}

bool GameLoader::may_replay_here(std::size_t entries) {
  if (entries == 0) return true;
  if (stretch_ >= entries_at_a_stretch) return false;
  if (stretch_ == 0) services_.post([this] { stretch_ = 0; });
  stretch_ += entries + entries_a_game;
  return true;
}

}  // namespace taflhall::server
