#pragma once

#include "server/rooms/rooms.hpp"
#include "server/services/quota.hpp"

namespace taflhall::server {

/// Makes each game in an upload a private, finished game. The same record gives the same game.
class Importer {
 public:
  static constexpr std::size_t max_games_an_import = 100;
  static constexpr Rate games_by_address{300, std::chrono::seconds(10)};

  struct Upload {
    std::string_view bytes;
    std::optional<std::string> variant;  // for records that name no rules
  };

  Importer(const Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {}

  Task<protocol::ImportReport> import_games(const Actor& actor, const Upload& upload);

 private:
  const Services& services_;
  Rooms& rooms_;
  Quota quota_{services_, games_by_address, {"error.too_many_imports"}};
};

}  // namespace taflhall::server
