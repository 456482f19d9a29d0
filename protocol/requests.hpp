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

using Request = std::variant<Hello, Rename, Create, Join, Watch, Leave, Move, Resign, GetLobby,
                             GetGames, GetRules, Ping>;

}  // namespace taflhall::protocol
