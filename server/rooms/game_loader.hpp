#pragma once

#include <unordered_map>

#include "server/game/commands.hpp"
#include "server/game/game_state.hpp"
#include "server/services/services.hpp"

namespace taflhall::server {

/// The key of the refusal for a game whose log cannot be read, which no retry will mend.
inline constexpr std::string_view damaged_game_key = "error.game_damaged";

/// Logs why the entry after `state`'s last cannot be applied, and gives the refusal for its game.
Refusal report_damage(const GameState& state, std::string_view why);

/// Replays games from the start of their logs. A short one is replayed on the network thread,
/// unless many have just been. Long ones are read and replayed a few at a time, by turns.
class GameLoader {
 public:
  struct Loaded {
    GameState state;          // with no game if there is no log
    std::string first_entry;  // as it is stored
    PlayTime reached{};       // by the latest entry
    Applied applied;          // if not, `state` is as far as the log is sound
  };

  /// Others may come to wait in a room, and a copy is only the asker's.
  enum class For { room, copy };

  explicit GameLoader(Services& services) : services_(services) {}

  /// Throws a Refusal if the log is long and the asker's address has used up its quota of work,
  /// unless it is the asker's own unfinished game.
  Task<Loaded> load(std::string game, command::Read asker, For purpose);

  /// If the game's room is waiting for a stranger's turn, and `is_asking` holds for one of its
  /// players, lets it load in that player's turn.
  void hurry(const std::string& game, const std::function<bool(const std::string&)>& is_asking);

 private:
  struct Place {
    Turns::Turn turn;
    std::string payer;  // an address, or nobody
  };

  /// A game in the line, which takes the first turn that comes for it.
  struct Wait {
    std::vector<std::string> players;
    Promise<Place> first;
    bool is_over = false;
  };

  static constexpr Turns::Limits long_log_limits{
      .at_once = 4, .waiting_by_client = 4096, .waiting = 65'536};
  /// What the network thread replays before it does anything else.
  static constexpr std::size_t entries_at_a_stretch = 1024;
  /// Setting up a game's rules and its room costs about as much as this many entries.
  static constexpr std::size_t entries_a_game = 32;

  Task<Place> wait_for_turn(std::string game, command::Read asker, For purpose);
  Task<> queue(std::string game, std::shared_ptr<Wait> wait, std::string client, std::string payer);
  bool may_replay_here(std::size_t entries);

  Services& services_;
  Turns long_logs_{services_.post, long_log_limits};
  std::unordered_map<std::string, std::shared_ptr<Wait>> strangers_waits_;  // of rooms, by game
  std::size_t stretch_ = 0;
};

}  // namespace taflhall::server
