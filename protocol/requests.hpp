#pragma once

#include <string_view>

#include "protocol/values.hpp"

/// Everything a client can send. docs/protocol.md gives the meaning of each field.
namespace taflhall::protocol {

struct Hello {
  static constexpr std::string_view type = "hello";
  std::int64_t protocol = version;
  std::optional<std::string> name;
  std::optional<std::string> token;
  std::optional<bool> bot;
};

struct Rename {
  static constexpr std::string_view type = "rename";
  std::string name;
};

struct Create {
  static constexpr std::string_view type = "create";
  std::string variant;
  std::optional<std::string> side;
  std::optional<bool> is_private;
  std::optional<Setup> setup;
  std::optional<std::string> key;
  std::optional<TimeControl> clock;
  std::optional<bool> rated;
  std::optional<std::string> opponent;
  std::optional<int> computer;
};

struct Join {
  static constexpr std::string_view type = "join";
  std::string game;
};

struct Watch {
  static constexpr std::string_view type = "watch";
  std::string game;
};

struct Leave {
  static constexpr std::string_view type = "leave";
  std::string game;
};

struct Move {
  static constexpr std::string_view type = "move";
  std::string game;
  std::int64_t ply = 0;
  std::string move;
  std::optional<std::int64_t> epoch;
};

struct Resign {
  static constexpr std::string_view type = "resign";
  std::string game;
};

struct GetLobby {
  static constexpr std::string_view type = "lobby";
  std::optional<bool> subscribe;
};

struct GetGames {
  static constexpr std::string_view type = "games";
};

struct GetRules {
  static constexpr std::string_view type = "rules";
  std::string variant;
};

struct Ping {
  static constexpr std::string_view type = "ping";
};

struct Seek {
  static constexpr std::string_view type = "seek";
  std::string variant;
  std::optional<TimeControl> clock;
  std::optional<bool> rated;
};

struct Offer {
  static constexpr std::string_view type = "offer";
  std::string game;
  Proposal what{};
};

struct Accept {
  static constexpr std::string_view type = "accept";
  std::string game;
  Proposal what{};
};

struct Decline {
  static constexpr std::string_view type = "decline";
  std::string game;
  Proposal what{};
};

struct Claim {
  static constexpr std::string_view type = "claim";
  std::string game;
  Claimed what{};
};

struct Say {
  static constexpr std::string_view type = "chat";
  std::string game;
  std::string text;
};

struct Register {
  static constexpr std::string_view type = "register";
  std::string name;
  std::string password;
};

struct SignIn {
  static constexpr std::string_view type = "sign_in";
  std::string name;
  std::string password;
};

struct SignOut {
  static constexpr std::string_view type = "sign_out";
};

struct ChangePassword {
  static constexpr std::string_view type = "change_password";
  std::string password;
  std::string new_password;
};

struct DeleteAccount {
  static constexpr std::string_view type = "delete_account";
  std::string password;
};

struct GetProfile {
  static constexpr std::string_view type = "profile";
  std::string player;
  std::optional<std::string> before;
};

struct GetRecords {
  static constexpr std::string_view type = "records";
  std::string player;
  std::optional<std::string> before;
};

struct GetLeaderboard {
  static constexpr std::string_view type = "leaderboard";
  std::string variant;
};

struct GetTv {
  static constexpr std::string_view type = "tv";
};

struct Analyse {
  static constexpr std::string_view type = "analyse";
  std::string variant;
  std::optional<Setup> setup;
  std::optional<std::vector<std::string>> moves;
  std::optional<bool> evaluate;
};

struct GetReview {
  static constexpr std::string_view type = "review";
  std::string game;
};

using Request = std::variant<Hello, Rename, Create, Join, Watch, Leave, Move, Resign, GetLobby,
                             GetGames, GetRules, Ping, Seek, Offer, Accept, Decline, Claim, Say,
                             Register, SignIn, SignOut, ChangePassword, DeleteAccount, GetProfile,
                             GetRecords, GetLeaderboard, GetTv, Analyse, GetReview>;

}  // namespace taflhall::protocol
