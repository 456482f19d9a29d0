#pragma once

#include <deque>

#include "clients/cli/bot/clock_range.hpp"
#include "clients/cli/session/session.hpp"
#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// The games that others want of a bot: its unfinished ones, rematches and challenges.
class Invitations {
 public:
  static constexpr std::size_t max_finished_followed = 16;

  struct Invitation {
    enum class Kind { unfinished, rematch, challenge, unsuitable, left_open };

    Kind kind{};
    std::string game;
    std::string opponent;  // their id
    bool is_live = false;
  };

  /// A challenge is unsuitable outside these `clocks`, or this `family` of variants, since few
  /// engines know both.
  Invitations(Session& session, std::string family, ClockRange clocks);

  void hear(const Message& message);

  /// Goes on following a game that has ended, in case a rematch is offered.
  void note_finished(const Game& game);

  /// False while the list is on its way.
  bool is_known() const { return !listing_; }

  /// In the order of their kinds, and then the oldest first.
  const std::vector<Invitation>& all() const { return invitations_; }
  void forget(const std::string& game);

 private:
  void ask_for_list();
  void take_list(std::vector<protocol::GameCard> cards);
  void look_for_rematch(const protocol::State& state);
  void add(Invitation invitation);
  Invitation::Kind kind_of(const protocol::GameCard& card) const;

  Session& session_;
  std::string family_;
  ClockRange clocks_;
  std::vector<Invitation> invitations_;
  std::deque<Invitation> finished_;  // each as its rematch would be
  std::optional<Ticket> listing_;
  bool is_list_stale_ = false;
};

/// The id of whoever else has a seat, or nothing.
std::string opponent_among(const protocol::Seats& seats, const Session& session);

}  // namespace taflhall::cli
