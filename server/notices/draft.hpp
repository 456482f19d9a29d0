#pragma once

#include <optional>

#include "server/time/time.hpp"
#include "words/phrase.hpp"

namespace taflhall::server {

/// A notice that has yet to be stored.
struct NoticeDraft {
  std::string player;
  std::string kind;  // one of those in ways.cpp
  std::optional<std::string> game;
  words::Phrase says;
  Time at;
  std::string topic;  // what must pass for it to go stale, if anything but the game's end
  bool is_live = false;
  bool is_stale = false;
  bool is_following = false;  // the game, through this node
  bool is_quiet = false;      // for the inbox alone, since another notice speaks for it
  std::optional<std::string> tournament;
};

/// The notices about a game that are no longer news.
struct NoticeLapse {
  std::string game;
  std::string player;  // or empty for both
  std::string topic;   // or empty for all

  [[nodiscard]] bool covers(const NoticeDraft& draft) const {
    return draft.game == game && (player.empty() || player == draft.player) &&
           (topic.empty() || topic == draft.topic);
  }
};

/// The topic of whatever asks a player to move.
inline constexpr const char* turn_topic = "turn";

}  // namespace taflhall::server
