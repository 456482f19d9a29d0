#pragma once

#include "server/notices/notice_writer.hpp"
#include "server/rooms/room_signals.hpp"
#include "server/services/services.hpp"
#include "server/tournament_log/change.hpp"

namespace taflhall::server::tournament {

/// The key of the refusal to open a tournament whose log cannot be replayed.
inline constexpr std::string_view damaged_key = "error.tournament_damaged";

/// Whom HeavyWork charges for what the server does of its own accord.
inline constexpr const char* own_account = "tournaments";

/// It never changes, so any thread may read it.
using Snapshot = std::shared_ptr<const State>;

/// Reads and appends to the tournaments' logs. What it holds in memory is a cache, and is checked
/// against the store at each use, so no node owns a tournament.
class Logs {
 public:
  static constexpr std::size_t max_held = 256;
  static constexpr Duration linger = std::chrono::minutes(2);

  /// It is called again if another node gets in first.
  using Decide = std::function<Decided(Change&)>;

  Logs(Services& services, NoticeWriter notices);

  /// These throw a Refusal, and give the tournament as it then stands.
  Task<Snapshot> load(std::string id);
  Task<Snapshot> change(std::string id, Decide decide, Condition condition = {});
  /// The same, but `decide` is given an empty tournament if there is none.
  Task<Snapshot> create(std::string id, Decide decide, Condition condition);

  /// Once this node has committed a change.
  Signal<const State&> on_change;

 private:
  struct Held {
    Snapshot state;
    Time used;
  };

  Task<Snapshot> catch_up(const std::string& id);
  /// False if another node has appended first.
  Task<bool> commit(const State& before, const Change& change, const Condition& condition);
  Snapshot hold(Snapshot state);
  [[nodiscard]] Snapshot held(const std::string& id) const;

  Services& services_;
  NoticeWriter notices_;
  Turns turns_;  // by tournament
  std::unordered_map<std::string, Held> held_;
};

}  // namespace taflhall::server::tournament
