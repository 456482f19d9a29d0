#pragma once

#include <string_view>

#include "protocol/values.hpp"

/// Everything the server can send, replies included. docs/protocol.md gives each field's meaning.
namespace taflhall::protocol {

enum class ErrorCode {
  bad_request,
  unsupported_protocol,
  hello_required,
  bad_token,
  unknown_variant,
  bad_position,
  no_such_game,
  game_full,
  no_offer,
  rate_limited,
  unavailable,
  not_a_player,
  not_playing,
  stale_ply,
  not_your_turn,
  illegal_move,
  name_taken,
  bad_credentials,
  account_required,
  no_such_player,
  banned,
  in_progress,
  other,  // never sent: how a client reads a code from a later server
};

struct Error {
  static constexpr std::string_view type = "error";
  ErrorCode code = ErrorCode::bad_request;
  std::string message;
};

struct Welcome {
  static constexpr std::string_view type = "welcome";
  Player player;
  std::string token;
  std::vector<Variant> variants;
  std::vector<std::string> games;
  bool loopback = false;
  bool chat = true;
};

struct Joined {
  static constexpr std::string_view type = "joined";
  std::string game;
  std::optional<std::string> side;
};

struct Ok {
  static constexpr std::string_view type = "ok";
};

struct Pong {
  static constexpr std::string_view type = "pong";
};

struct Clock : TimeControl {
  BySide<std::int64_t> remaining_ms;
  std::optional<std::string> running;
  std::optional<std::int64_t> abort_ms;  // until the game is called off for want of a first move
};

/// A run of rematches.
struct Series {
  std::int64_t number = 0;  // of this game, from 1
  BySide<double> score;     // of whoever has that side now
};

struct State {
  static constexpr std::string_view type = "state";
  std::string game;
  std::int64_t seq = 0;
  std::string variant;
  Status status = Status::waiting;
  std::int64_t ply = 0;
  std::int64_t epoch = 0;
  std::string turn;
  std::string position;
  std::optional<BySide<int>> hand;
  std::optional<PlayedMove> last;
  Seats players;
  std::optional<Clock> clock;
  std::optional<Result> result;
  std::optional<std::string> verdict;
  std::optional<bool> rated;
  std::optional<BySide<std::int64_t>> rating_change;
  std::optional<Player> invited;
  std::optional<std::map<std::string, std::string>>
      offers;  // what is on offer, and from which side
  std::optional<Series> series;
  std::optional<std::string> rematch;

  // Only in the first state after `joined`.
  std::optional<bool> is_private;
  std::optional<bool> imported;
  std::optional<Variant> custom;
  std::optional<Setup> start;
  std::optional<std::vector<PlayedMove>> history;

  // Only for the player to move.
  std::optional<std::vector<std::string>> legal;
  std::optional<std::vector<std::string>> fatal;
};

struct Presence {
  static constexpr std::string_view type = "presence";
  std::string game;
  BySide<bool> online;
  std::int64_t spectators = 0;
  std::optional<std::string> gone;  // a side whose opponent may now claim the game
};

struct LobbyTotals {
  std::int64_t open = 0;
  std::int64_t live = 0;
  std::int64_t online = 0;
};

struct Lobby {
  static constexpr std::string_view type = "lobby";
  LobbyTotals totals;
  std::vector<GameCard> open;
  std::vector<GameCard> live;
};

struct Games {
  static constexpr std::string_view type = "games";
  std::vector<GameCard> games;
};

struct Rules {
  static constexpr std::string_view type = "rules";
  std::string variant;
  std::vector<Topic> topics;
  Variant description;
};

struct Chat {
  static constexpr std::string_view type = "chat";
  std::string game;
  std::int64_t line = 0;
  Player from;
  std::string text;
  Channel channel{};
  std::optional<bool> recent;
};

struct Account {
  static constexpr std::string_view type = "account";
  Player player;
  std::optional<std::string> token;
};

struct Challenge {
  static constexpr std::string_view type = "challenge";
  GameCard card;
};

struct Profile {
  static constexpr std::string_view type = "profile";
  Player player;
  std::int64_t created_ms = 0;
  std::vector<Standing> ratings;
  std::vector<GameCard> games;
  std::optional<std::string> next;
};

struct Records {
  static constexpr std::string_view type = "records";
  std::string text;
  std::optional<std::string> next;
};

struct Leaderboard {
  static constexpr std::string_view type = "leaderboard";
  std::vector<Standing> standings;
};

struct Tv {
  static constexpr std::string_view type = "tv";
  std::optional<std::string> game;
};

struct Analysis {
  static constexpr std::string_view type = "analysis";
  Setup start;
  std::vector<PlayedMove> history;
  std::string position;
  std::string turn;
  std::optional<BySide<int>> hand;
  std::vector<std::string> legal;
  std::optional<std::vector<std::string>> fatal;
  std::optional<Result> result;
  std::optional<std::string> verdict;
  std::optional<std::int64_t> search;  // which evaluations are for this position
};

struct Evaluation {
  static constexpr std::string_view type = "evaluation";
  std::int64_t search = 0;
  Assessment assessment;
  int depth = 0;
  std::vector<PlayedMove> line;
  bool done = false;
};

struct Review {
  static constexpr std::string_view type = "review";
  std::string game;
  std::int64_t positions = 0;
  std::vector<Assessment> assessments;  // of the positions reviewed so far, from the start
  std::vector<TurningPoint> turning_points;
  bool done = false;
};

using Event = std::variant<Error, Welcome, Joined, Ok, Pong, State, Presence, Lobby, Games, Rules,
                           Chat, Account, Challenge, Profile, Records, Leaderboard, Tv, Analysis,
                           Evaluation, Review>;

}  // namespace taflhall::protocol
