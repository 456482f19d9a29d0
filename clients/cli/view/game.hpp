#pragma once

#include "clients/cli/base/time.hpp"
#include "clients/cli/view/names.hpp"
#include "clients/cli/view/position.hpp"
#include "protocol/messages.hpp"

namespace taflhall::cli {

/// The side that made each standing offer, by what is offered.
using Offers = std::map<std::string, std::string>;

/// How someone has asked to see the board.
struct Outlook {
  bool is_flipped = false;
  std::optional<std::string> marked_from;  // whose moves a screen marks; empty for placements
};

/// A game as one player or watcher knows it.
struct Game {
  protocol::Variant variant;
  std::optional<std::string> side;  // nullopt for a watcher
  protocol::State state;
  std::vector<protocol::PlayedMove> history;
  bool is_custom = false;  // its rules are not among the server's variants
  bool is_imported = false;
  bool is_local = false;  // one player has both seats, and their `side` follows the turn
  std::optional<protocol::Fixture> fixture;  // in a tournament
  protocol::Setup start;
  Instant received;  // when the state came, which its clocks count down from
  Outlook outlook;

  /// Whoever sits on `seat`, or the side's own name if nobody does, or if one player has both.
  std::string name_of(const std::string& seat) const {
    if (is_local) return seat;
    const auto found = state.players.find(seat);
    return found != state.players.end() && found->second ? shown_name(*found->second) : seat;
  }

  std::string opponent_name() const {
    return name_of(variant.sides.at(side == variant.sides.at(0) ? 1 : 0));
  }

  /// Whether the game was set up otherwise than its variant's games are.
  bool has_own_start() const {
    const protocol::Setup& usual = variant.start;
    return start.position != usual.position || start.turn != usual.turn || start.hand != usual.hand;
  }

  /// How a request names this game's rules.
  const std::string& variant_to_ask_for() const { return is_custom ? variant.rules : variant.id; }

  Offers offers() const { return state.offers.value_or(Offers()); }

  int in_hand(const std::string& seat) const {
    return state.hand && state.hand->contains(seat) ? state.hand->at(seat) : 0;
  }

  std::vector<std::string> legal() const {
    return state.legal.value_or(std::vector<std::string>());
  }
  /// All of them if `square` is empty.
  std::vector<std::string> legal_from(const std::string& square) const {
    auto moves = legal();
    std::erase_if(moves,
                  [&](const auto& move) { return !square.empty() && origin_of(move) != square; });
    return moves;
  }
  /// Between the steps of a turn, a square alone says where the piece goes on to.
  std::string in_full(const std::string& move) const {
    const bool is_short = state.runner && origin_of(move).empty() && move != state.runner;
    return is_short ? *state.runner + "-" + move : move;
  }
  std::vector<std::string> fatal() const {
    return state.fatal.value_or(std::vector<std::string>());
  }
};

}  // namespace taflhall::cli
