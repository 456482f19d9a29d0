#pragma once

#include "clients/cli/session/session.hpp"

namespace taflhall::cli {

/// The games that others want of a bot: challenges, and a rematch of its last game.
class Invitations {
 public:
  /// It declines challenges outside this `family` of variants, since few engines know both.
  Invitations(Session& session, std::string family);
  ~Invitations() { session_.observe({}); }
  Invitations(const Invitations&) = delete;
  Invitations& operator=(const Invitations&) = delete;

  /// Makes this the game that a rematch may be offered in, and stops following the one before.
  void note_game(const std::string& game);

  /// Whether accept() has something to try.
  bool any() const { return wants_rematch_ || has_challenge_; }

  /// Takes a seat in an unfinished game, a rematch or a challenge, in that order.
  std::optional<protocol::Joined> accept();

 private:
  void observe(const protocol::Event& event);
  bool is_challenge(const protocol::GameCard& card) const;
  bool suits(const protocol::GameCard& card) const;
  std::optional<protocol::Joined> accept_rematch();
  std::optional<protocol::Joined> try_to_join(const std::string& game);

  Session& session_;
  std::string family_;
  std::optional<std::string> last_game_;
  bool wants_rematch_ = false;
  bool has_challenge_ = false;
};

}  // namespace taflhall::cli
