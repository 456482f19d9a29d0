#include "server/hall/roster.hpp"

namespace taflhall::hall {

void Roster::add(Session& session) {
  auto& sessions = sessions_[session.player()->id];
  sessions.push_back(&session);
  if (sessions.size() == 1) share(session.player()->id, true);
}

void Roster::remove(Session& session) {
  const auto found = session.player() ? sessions_.find(session.player()->id) : sessions_.end();
  if (found == sessions_.end()) return;
  std::erase(found->second, &session);
  if (!found->second.empty()) return;
  share(found->first, false);
  sessions_.erase(found);
}

/// At once, so that a player is online for every node by the time that their seek is.
void Roster::share(const std::string& player_id, bool is_online) {
  if (!services_.store.database.is_shared()) return;
  services_.store.nodes.set_online(player_id, is_online, [this](const auto& written) {
    if (!written) has_unshared_change_ = true;
  });
}

Roster::Ids Roster::player_ids() const {
  Ids ids;
  for (const auto& [id, sessions] : sessions_) ids.push_back(id);
  return ids;
}

void Roster::find_online(const Ids& players,
                         store::Callback<std::unordered_set<std::string>> done) const {
  std::unordered_set<std::string> online;
  for (const std::string& id : players) {
    if (sessions_.contains(id)) online.insert(id);
  }
  if (!services_.store.database.is_shared() || online.size() == players.size())
    return done(std::move(online));
  services_.store.nodes.online_elsewhere(
      players, [online, done = std::move(done)](const auto& others) mutable {
        if (!others) return done(tl::make_unexpected(others.error()));
        online.insert(others->begin(), others->end());
        done(std::move(online));
      });
}

std::span<Session* const> Roster::sessions_of(const std::string& player_id) const {
  const auto found = sessions_.find(player_id);
  return found == sessions_.end() ? std::span<Session* const>() : found->second;
}

}  // namespace taflhall::hall
