#include "server/sessions/online_players.hpp"

namespace taflhall::server {

void OnlinePlayers::add(Session& session) {
  if (!session.subscribe(*this)) return;
  auto& sessions = sessions_[session.player().id];
  sessions.push_back(&session);
  if (sessions.size() == 1) detach(tell_other_nodes(session.player().id, true));
}

void OnlinePlayers::on_unsubscribed(Session& session) {
  const auto found = sessions_.find(session.player().id);
  std::erase(found->second, &session);
  if (!found->second.empty()) return;
  detach(tell_other_nodes(found->first, false));
  sessions_.erase(found);
}

/// At once, so that a player is online for every node by the time that their seek is.
Task<> OnlinePlayers::tell_other_nodes(std::string player_id, bool is_online) {
  if (!services_.store.database.is_shared()) co_return;
  const auto written =
      co_await services_.store.nodes.set_online(std::move(player_id), is_online).or_none();
  if (!written) has_unshared_change_ = true;
}

OnlinePlayers::Ids OnlinePlayers::player_ids() const {
  Ids ids;
  for (const auto& [id, sessions] : sessions_) ids.push_back(id);
  return ids;
}

Task<std::unordered_set<std::string>> OnlinePlayers::find_online(const Ids& players) const {
  std::unordered_set<std::string> online;
  for (const std::string& id : players) {
    if (sessions_.contains(id)) online.insert(id);
  }
  if (services_.store.database.is_shared() && online.size() < players.size()) {
    const Ids others = co_await services_.store.nodes.online_elsewhere(players);
    online.insert(others.begin(), others.end());
  }
  co_return online;
}

std::span<Session* const> OnlinePlayers::sessions_of(const std::string& player_id) const {
  const auto found = sessions_.find(player_id);
  return found == sessions_.end() ? std::span<Session* const>() : found->second;
}

void OnlinePlayers::send_to(const std::string& player_id, const protocol::Event& event) const {
  const std::string frame = protocol::to_json(event);
  for (Session* session : sessions_of(player_id)) session->send(frame);
}

}  // namespace taflhall::server
