#pragma once

#include <deque>

#include "tests/bench/load/hall_table.hpp"

namespace taflhall::bench {

/// Guests who do not play: they idle, or watch the lobby or a game from its start.
class Crowd {
 public:
  /// Returns once each has been welcomed and has been sent what `request`, if any, asks for.
  Crowd(Loop& loop, int port, int size, std::string request = "")
      : request_(std::move(request)), plies_(size, absent) {
    constexpr int arriving_at_once = 200;
    for (int guest = 0; guest < size; ++guest) {
      guests_.emplace_back(loop, port, "/ws", std::string(guest_hello),
                           [this, guest](std::string_view message) { handle(guest, message); });
      loop.run_until([&] { return guest - arrived_ < arriving_at_once; });
    }
    loop.run_until([&] { return arrived_ == size; });
  }

  /// The states of moves, in which nobody has missed one or had one twice.
  [[nodiscard]] int deliveries() const { return deliveries_; }
  [[nodiscard]] double mean_state_bytes() const { return state_bytes_ / deliveries_; }

 private:
  static constexpr int absent = -1;

  void handle(int guest, std::string_view message) {
    const auto type = type_of(message);
    if (type == "state") {
      if (number_field(message, R"("ply":)") != plies_[guest] + 1)
        fail("after ply {}, a spectator got {}", plies_[guest], message);
      if (plies_[guest] == absent) return arrive(guest);
      ++plies_[guest];
      ++deliveries_;
      state_bytes_ += static_cast<double>(message.size());
    } else if (type == "welcome" && !request_.empty()) {
      guests_[guest].send(request_);
    } else if (type == "welcome" || type == "lobby") {
      if (plies_[guest] == absent) arrive(guest);
    } else if (type != "joined" && type != "presence") {
      fail("a guest got {}", message);
    }
  }

  void arrive(int guest) {
    plies_[guest] = 0;
    ++arrived_;
  }

  std::string request_;
  std::vector<int> plies_;
  std::deque<Connection> guests_;
  int arrived_ = 0;
  int deliveries_ = 0;
  double state_bytes_ = 0;
};

}  // namespace taflhall::bench
