#pragma once

#include <string>

namespace taflhall::store {

/// One node's word to the others that something is worth reading. It may never arrive.
struct Hint {
  enum class Kind : char {
    events = 'e',     // a game, and its latest seq
    room = 'r',       // a game whose chat or audience has changed
    challenge = 'c',  // a game, and whom it invites
    player = 'p',     // see Players::changed_since
    heartbeat = 'h',  // the play time
    missed = 'm',     // never sent: the listener has been away
  };

  Kind kind;
  std::string subject;
  std::string detail;
};

}  // namespace taflhall::store
