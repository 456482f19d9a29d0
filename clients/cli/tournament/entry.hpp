#pragma once

#include <deque>

#include "clients/cli/session/session.hpp"
#include "clients/cli/tournament/schedule.hpp"

namespace taflhall::cli {

/// A subscription to one tournament. It keeps a schedule up to date across lost connections,
/// whoever is waiting on the session.
class Entry {
 public:
  static constexpr std::size_t max_chat_lines = 50;

  /// Waits for the tournament as it stands.
  Entry(Session& session, const std::string& tournament);
  Entry(const Entry&) = delete;
  Entry& operator=(const Entry&) = delete;
  ~Entry() { session_.overhear({}); }

  /// Unless it is over, or the player is in it already. A refusal is a Failure.
  void enter();

  Schedule& schedule() { return schedule_; }
  const std::string& id() const { return schedule_.tournament().tournament; }
  std::string link() const { return session_.settings().server.link_to_tournament(id()); }

  /// Stops following a game that has ended.
  void leave_game(const std::string& game);

  /// The latest lines that have been said since the last call.
  std::deque<protocol::TournamentChat> take_chat() { return std::exchange(chat_, {}); }

 private:
  void hear(const Message& message);
  void on_chat(const protocol::TournamentChat& chat);
  void subscribe() { subscribing_ = session_.send(protocol::GetTournament{id()}); }

  Session& session_;
  Schedule schedule_;
  std::optional<Ticket> subscribing_;
  std::deque<protocol::TournamentChat> chat_;
  std::int64_t last_chat_line_ = -1;
};

}  // namespace taflhall::cli
