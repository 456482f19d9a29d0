#pragma once

#include <array>
#include <optional>

#include "tests/bench/load/connection.hpp"
#include "tests/bench/load/script.hpp"

namespace taflhall::bench {

/// Two players and their scripted game. It does one thing at a time, and has settled once every
/// reply and state that is owed for it has come. Subclasses speak each server's protocol.
class Table {
 public:
  Table(Loop& loop, std::array<int, 2> ports, Script script)
      : loop_(loop), ports_(ports), script_(std::move(script)) {}
  Table(const Table&) = delete;
  virtual ~Table() = default;

  /// Connects both players and seats them, in the same game as before if there was one.
  virtual void sit() = 0;
  void hang_up() {
    for (auto& seat : seats_) seat.reset();
  }

  /// Plays the script's next move, whose latency counts from `due`.
  void move(Time due = Clock::now()) {
    if (ply_ == static_cast<int>(script_.size())) fail("a game ran out of moves");
    due_ = due;
    expect_states();
    const int ply = ply_++;
    send_move(ply % 2, ply, script_[ply]);
  }

  [[nodiscard]] int ply() const { return ply_; }
  [[nodiscard]] bool settled() const { return replies_owed_ == 0 && !owed_[0] && !owed_[1]; }
  /// From the latest move to the opponent's state.
  [[nodiscard]] double latency_ms() const { return latency_ms_; }

  std::function<void()> on_settled;

 protected:
  virtual void send_move(int seat, int ply, std::string_view move) = 0;
  virtual void handle(int seat, std::string_view message) = 0;

  void connect(int seat, std::string_view path, std::string greeting) {
    seats_[seat].emplace(loop_, ports_[seat], path, std::move(greeting),
                         [this, seat](std::string_view message) {
                           const bool was_settled = settled();
                           handle(seat, message);
                           if (!was_settled && settled() && on_settled) on_settled();
                         });
  }

  void send(int seat, std::string_view message) { seats_[seat]->send(message); }
  void rewind() { ply_ = 0; }
  [[nodiscard]] std::string_view last_move() const { return script_[ply_ - 1]; }

  void expect_states() { owed_ = {true, true}; }
  void got_state(int seat, int ply) {
    if (ply != ply_) fail("a state had ply {}, not {}", ply, ply_);
    if (owed_[seat] && seat == ply % 2) latency_ms_ = ms_since(due_);
    owed_[seat] = false;
  }

  void expect_reply() { ++replies_owed_; }
  void got_reply() {
    if (--replies_owed_ < 0) fail("a reply came to no request");
  }

 private:
  Loop& loop_;
  std::array<int, 2> ports_;
  Script script_;
  std::array<std::optional<Connection>, 2> seats_;
  std::array<bool, 2> owed_{};
  int replies_owed_ = 0;
  int ply_ = 0;
  Time due_;
  double latency_ms_ = 0;
};

}  // namespace taflhall::bench
