#pragma once

#include "server/store/players.hpp"

namespace taflhall::server {

/// One page of a list of players by name.
struct PlayerPage {
  struct Found {
    std::vector<store::Players::Listed> players;
    std::optional<std::string> next;
  };

  /// Throws a Refusal if `cursor` is not the `next` of a page.
  PlayerPage(store::Players::Among among, const std::optional<std::string>& search,
             const std::optional<std::string>& cursor, std::int64_t size);

  [[nodiscard]] Found read(store::Sql& sql) const;

  store::Players::Among among;
  std::string prefix;
  store::Players::Place after;
  std::int64_t size;
};

}  // namespace taflhall::server
