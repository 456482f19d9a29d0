#pragma once

#include "server/services/quota.hpp"

namespace taflhall::server {

/// Makes each game in an upload a private, finished game. The same record gives the same game.
class Importer {
 public:
  static constexpr std::size_t max_games_an_import = 100;
  static constexpr Rate games_by_address{300, std::chrono::seconds(10)};
  /// An upload's games are all in memory until the last is read, so larger ones go one at a time.
  static constexpr std::size_t small_upload_bytes = 16'384;
  static constexpr Turns::Limits large_upload_limits{
      .at_once = 1, .waiting_by_client = 4, .waiting = 12};

  struct Upload {
    std::string_view bytes;
    std::optional<std::string> variant;  // for records that name no rules
  };

  explicit Importer(Services& services) : services_(services) {}

  Task<protocol::ImportReport> import_games(const Actor& actor, const Upload& upload);

 private:
  Task<> store_games(const Actor& actor, std::vector<store::GameLog::Append> appends);

  Services& services_;
  Quota quota_{services_, games_by_address, {"error.too_many_imports"}};
  Turns large_uploads_{services_.post, large_upload_limits};
  // One at a time, since two uploads may hold the same game, and the log takes one append to it.
  Turns writes_{services_.post, {.at_once = 1, .waiting_by_client = 1024, .waiting = 4096}};
};

}  // namespace taflhall::server
