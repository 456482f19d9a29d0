#include "server/hall/roster.hpp"

namespace taflhall::hall {

void Roster::add(Session& session) { sessions_[session.player()->id].push_back(&session); }

void Roster::remove(Session& session) {
  const auto found = session.player() ? sessions_.find(session.player()->id) : sessions_.end();
  if (found == sessions_.end()) return;
  std::erase(found->second, &session);
  if (found->second.empty()) sessions_.erase(found);
}

std::span<Session* const> Roster::sessions_of(const std::string& player_id) const {
  const auto found = sessions_.find(player_id);
  return found == sessions_.end() ? std::span<Session* const>() : found->second;
}

}  // namespace taflhall::hall
