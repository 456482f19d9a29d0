#pragma once

#include "protocol/events.hpp"

namespace taflhall::cli {

/// A game as one player or watcher knows it.
struct Game {
  protocol::Variant variant;
  std::optional<std::string> side;  // nullopt for a watcher
  protocol::State state;
  std::vector<protocol::PlayedMove> history;
  bool is_custom = false;  // its rules are not among the server's variants
  bool is_imported = false;

  /// Whoever sits on `seat`, or the side's own name while nobody does.
  std::string name_of(const std::string& seat) const {
    const auto found = state.players.find(seat);
    return found != state.players.end() && found->second ? found->second->name : seat;
  }

  int in_hand(const std::string& seat) const {
    return state.hand && state.hand->contains(seat) ? state.hand->at(seat) : 0;
  }

  std::vector<std::string> legal() const {
    return state.legal.value_or(std::vector<std::string>());
  }
  std::vector<std::string> fatal() const {
    return state.fatal.value_or(std::vector<std::string>());
  }
};

}  // namespace taflhall::cli
