#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace taflhall {

/// What /metrics reports. Any thread may record.
class Metrics {
 public:
  using Seconds = std::chrono::duration<double>;

  /// Quantities that are read when asked for, rather than kept up to date.
  struct Levels {
    std::size_t connections = 0;
    std::size_t players_online = 0;
    std::size_t games_loaded = 0;
    std::size_t games_unfinished = 0;
    std::size_t games_damaged = 0;
    bool is_store_corrupt = false;
  };

  Metrics();
  ~Metrics();

  void count_game_created();
  void count_game_finished();
  void count_move();

  /// `code` comes from a fixed set, never from a client.
  void count_refusal(std::string_view code);

  void time_move(Seconds from_request_to_reply);
  void time_commit(Seconds duration);

  void note_latest_backup(std::chrono::sys_seconds made);
  [[nodiscard]] std::optional<std::chrono::sys_seconds> latest_backup() const;

  /// In Prometheus's text format.
  std::string render(const Levels& levels);

 private:
  struct Instruments;
  std::unique_ptr<Instruments> instruments_;
};

}  // namespace taflhall
