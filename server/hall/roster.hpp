#pragma once

#include <span>
#include <unordered_map>

#include "server/hall/session.hpp"

namespace taflhall::hall {

/// Who is connected, and through which sessions.
class Roster {
 public:
  void add(Session& session);
  void remove(Session& session);

  [[nodiscard]] std::span<Session* const> sessions_of(const std::string& player_id) const;
  [[nodiscard]] std::int64_t player_count() const { return std::ssize(sessions_); }

 private:
  std::unordered_map<std::string, std::vector<Session*>> sessions_;
};

}  // namespace taflhall::hall
