#pragma once

#include <set>

#include "clients/cli/play/chat_log.hpp"
#include "clients/cli/play/clock_alarm.hpp"
#include "clients/cli/session/session.hpp"
#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// A place at one game. It keeps up with the server, shows what happens, takes the place again
/// after a lost connection, sees one action at a time through to its result, and moves on to a
/// rematch.
class Table {
 public:
  /// Waits for the game's first state, but does not show it.
  Table(Session& session, Console& console, const protocol::Joined& joined);
  /// For a caller that has had the first state already.
  Table(Session& session, Console& console, std::string side, protocol::State first);

  const Game& game() const { return game_; }
  bool is_over() const { return game_.state.status == protocol::Status::over; }
  bool is_waiting() const { return game_.state.status == protocol::Status::waiting; }
  bool may_claim() const { return may_claim_; }
  bool is_online() const { return session_.is_online(); }
  bool is_busy() const { return action_.has_value(); }
  bool is_my_turn() const;
  bool is_settled() const { return errands_.empty() && !hint_ && (!is_busy() || is_over()); }
  /// Whether a rematch is agreed or this player has offered one.
  bool expects_rematch() const;
  /// Whether there is nothing to stay for. A game that nobody joined can have no rematch.
  bool is_finished(bool stay) const;
  std::string link() const { return session_.settings().server.link_to(game_.state.game); }
  ChatLog& chat() { return chat_; }
  Outlook& outlook() { return game_.outlook; }

  /// Deals with the next thing that happens, or returns when `input_fd` is readable.
  void step(int input_fd = -1, Instant deadline = never);

  /// In place of step(), for a caller that shares one session among several tables.
  void hear(Message message);

  /// Sends a request that changes the game. Busy until it is refused or its state has come.
  void act(protocol::Request request);

  /// Sends a request that need not hold up a move. Unsettled until its effects have come.
  void tell(protocol::Request request);

  /// Unsettled until it has come, or been refused.
  void ask_for_hint();

  /// Gives what has been sent a moment to arrive, before leaving.
  void settle();

  /// Calls the game off, and never resigns one that is known to have begun.
  void call_off();

  /// The same, before leaving, if nobody has joined.
  void withdraw();

  /// Why the last action was refused, if it was. Gives each reason once.
  std::optional<std::string> take_refusal() { return std::exchange(refusal_, std::nullopt); }

  void show();

 private:
  struct Action {
    Ticket ticket;
    std::int64_t ply;  // with the epoch, the position that it answers
    std::int64_t epoch;
    bool ends_game;  // so the opponent's move, crossing it, is not its result
    bool is_abort;
    bool accepted = false;
  };

  void on_reply(Ticket ticket, const protocol::Event& reply);
  void on_action_refused(const protocol::Error& error);
  void on_state(protocol::State state);
  void begin(protocol::State state);
  void follow_rematch(protocol::State state);
  void take_history();
  void follow_turn();
  void draw();
  void announce_offers(const protocol::State& before);
  void on_challenge(const protocol::GameCard& card);
  void on_presence(const protocol::Presence& presence);
  void on_hint(const protocol::Hint& hint);
  void rejoin();

  Session& session_;
  Console& console_;
  Game game_;
  bool has_state_ = false;
  std::optional<Ticket> rejoining_;
  std::optional<Action> action_;
  std::optional<std::string> refusal_;
  std::set<Ticket> errands_;
  std::optional<Ticket> hint_;
  std::optional<std::string> rematch_;  // agreed, and its first state is yet to come
  protocol::BySide<bool> away_;
  bool may_claim_ = false;
  ChatLog chat_;
  ClockAlarm alarm_;
};

}  // namespace taflhall::cli
