#pragma once

#include "server/rooms/rooms.hpp"
#include "server/services/quota.hpp"

namespace taflhall::server {

/// The limits on starting, joining and following games. Each check throws a Refusal past its limit.
/// Seats and games are counted in the transaction that adds one, so no race or node gets past.
class SeatQuotas {
 public:
  static constexpr Rate new_games_by_address{500, std::chrono::seconds(2)};
  static constexpr std::int64_t games_followed_by_connection = 256;
  static constexpr std::int64_t waiting_games_by_player = 32;
  static constexpr Duration count_period = std::chrono::seconds(10);

  SeatQuotas(Services& services, Rooms& rooms);

  void check_watch(const Actor& actor, const std::string& game) const;
  /// For creating a game, and for offering or agreeing to a rematch.
  void charge_new_game(const Actor& actor) { new_games_.spend(actor.address); }

  /// On every node, as of the last count, and leaving out the dormant.
  [[nodiscard]] std::size_t unfinished_games() const { return unfinished_games_; }

 private:
  void add_limits(const GameState& before, const GameState& after,
                  std::vector<Condition>& conditions) const;
  Task<> count_games();

  const Services& services_;
  Rooms& rooms_;
  Quota new_games_{services_, new_games_by_address, {"error.too_many_new_games"}};
  std::size_t unfinished_games_ = 0;
};

}  // namespace taflhall::server
