#pragma once

#include <unordered_map>

#include "server/rooms/room.hpp"

namespace taflhall::server {

/// The rooms in memory: a cache over the store, which holds only games that someone is in or has
/// just asked for.
class Rooms {
 public:
  static constexpr Duration linger = std::chrono::seconds(3);
  static constexpr std::int64_t max_unfinished_by_player = 200;
  /// Those and their tournaments' games. With quotas off there can be more, and these are the
  /// newest.
  static constexpr std::int64_t max_listed_by_player = 600;

  using Cards = std::vector<protocol::GameCard>;

  explicit Rooms(Services& services);

  /// Loads the game if need be. See Room::submit.
  Task<Room*> submit(const std::string& game, Command command, Duration waited = {});
  Task<Room*> load(const std::string& game) { return submit(game, command::Read{}); }
  /// For a client, who takes turns with others at long games, both to load and to be shown them.
  Task<Room*> load(const std::string& game, const Actor& actor);

  /// The game as it stands, for the caller to keep. A finished one is given no room.
  Task<GameState> copy_of(const std::string& game, const Actor& actor);

  /// Gives the command to each of the player's unfinished games, without waiting for their answers.
  Task<> submit_to_games_of(std::string player_id, Command command);

  /// Null unless it is in memory.
  Room* find(const std::string& game);

  /// Of each game that someone is following.
  [[nodiscard]] std::vector<std::pair<std::string, store::Attendance>> attendance() const;

  /// Gives each card its game's present board and status.
  Task<Cards> add_boards(Cards cards, command::Read asker);
  Task<Cards> add_boards(Cards cards) { return add_boards(std::move(cards), {}); }

  void forget_chat_of(const std::string& player_id);

  [[nodiscard]] std::size_t size() const { return rooms_.size(); }
  PlayTime play_time() { return play_clock_.now(); }

  RoomSignals signals;

 private:
  Task<protocol::GameCard> add_board(protocol::GameCard card, command::Read asker);
  void tick_some();

  Services& services_;
  PlayClock play_clock_;
  GameLoader loader_{services_};
  std::unordered_map<std::string, Room> rooms_;
  std::size_t next_bucket_ = 0;  // of the round of ticks under way
};

protocol::Error server_is_full();

}  // namespace taflhall::server
