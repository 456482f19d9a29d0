#pragma once

#include "server/disk_format/values.hpp"

namespace taflhall::stored {

enum class Status { waiting, playing, over };

/// What a list needs of a game. It is derived from the log, and stored beside it.
struct Card {
  struct Result {
    std::optional<std::string> winner;
    std::string reason;
  };
  struct Custom {
    std::string rules;
  };

  std::string game;
  std::string variant;
  Status status = Status::waiting;
  bool is_private = false;
  BySide<std::optional<Player>> players;
  std::int64_t created_ms = 0;
  std::optional<Result> result;
  std::optional<Custom> custom;  // if the rules were not a preset's
  std::optional<TimeControl> clock;
  std::optional<bool> rated;
  std::optional<Player> invited;           // while a challenge waits for them
  std::optional<bool> set_up;              // if the start was not the variant's
  std::optional<std::int64_t> expires_ms;  // while it waits, if it has a term of its own
  std::optional<Fixture> fixture;
  std::optional<bool> local;
  std::optional<bool> listed;  // while it is a private challenge
};

}  // namespace taflhall::stored
