#pragma once

#include "server/time/time.hpp"

namespace taflhall::server {

/// A stretch of play time after the server was away. In it, a side's clock waits until they are
/// back. The default holds nobody.
struct Hold {
  static constexpr Duration longest = std::chrono::seconds(15);

  PlayTime from = PlayTime::min();
  PlayTime until = PlayTime::min();
  /// Earlier than `from` if the server went away again during a hold: where the first began.
  PlayTime first_from = from;
  /// Other nodes played on, so it is only for those who were connected to this one.
  bool is_local = false;
};

}  // namespace taflhall::server
