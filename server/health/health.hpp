#pragma once

#include <unordered_set>

#include "server/http/routes.hpp"
#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// Answers /healthz: whether the store can be written, and what damage has been met in it.
class Health {
 public:
  static constexpr std::size_t max_damaged_games = 1000;

  Health(Services& services, http::Routes& routes, Rooms& rooms);

  /// Those that have failed to load, and have not loaded since.
  [[nodiscard]] std::size_t damaged_games() const { return damaged_games_.size(); }
  [[nodiscard]] bool is_store_corrupt() const;

 private:
  Task<net::HttpResponse> report() const;

  const Services& services_;
  std::unordered_set<std::string> damaged_games_;
};

}  // namespace taflhall::server
