#pragma once

#include "server/chat/speech.hpp"
#include "server/sessions/session.hpp"
#include "server/tournaments/logs.hpp"

namespace taflhall::server::tournament {

/// The whole of it. A large one is built on another thread, and charged to the actor.
Task<protocol::Tournament> show(Services& services, Snapshot state, const Actor& actor);

/// Those on this node who follow a tournament and its chat.
class Followers {
 public:
  static constexpr Duration update_period = std::chrono::seconds(1);
  static constexpr std::int64_t followed_by_connection = 16;

  Followers(Services& services, Logs& logs, Speech& speech);

  Task<protocol::Tournament> follow(const Actor& actor, const protocol::GetTournament& request);
  Task<protocol::Ok> say(const Actor& actor, const protocol::SayInTournament& request);

 private:
  struct Crowd final : Topic {
    void on_unsubscribed(Session& session) override { sessions.erase(&session); }
    /// But not to those who have blocked the player whom it is `from`.
    void send(const protocol::Event& event, const std::string& from = {}) const;

    std::unordered_set<Session*> sessions;
    // All of them have had these.
    std::int64_t seq = 0;
    std::int64_t line = 0;
    Time updated;
    bool may_have_changed = true;
    bool may_have_chat = true;
    bool is_busy = false;  // and so is kept
  };

  void check_room_for(const Session& session, const std::string& id) const;
  void admit(Session& session, const State& state, const std::vector<store::ChatLine>& lines);
  void hear(const store::Hint& hint);
  void tick();
  Task<> update(const std::string& id, Crowd& crowd);
  Task<> send_changes(const std::string& id, Crowd& crowd);
  Task<> send_chat(const std::string& id, Crowd& crowd);

  Services& services_;
  Logs& logs_;
  Speech& speech_;
  std::unordered_map<std::string, Crowd> crowds_;
};

}  // namespace taflhall::server::tournament
