#pragma once

#include <span>
#include <unordered_map>
#include <unordered_set>

#include "server/hall/session.hpp"

namespace taflhall::hall {

/// Who is connected, and through which sessions.
class Roster {
 public:
  using Ids = std::vector<std::string>;

  explicit Roster(const Services& services) : services_(services) {}

  void add(Session& session);
  void remove(Session& session);

  [[nodiscard]] std::span<Session* const> sessions_of(const std::string& player_id) const;
  [[nodiscard]] std::int64_t player_count() const { return std::ssize(sessions_); }
  [[nodiscard]] Ids player_ids() const;

  // These two count every node, where the others know only this one.
  void find_online(const Ids& players, store::Callback<std::unordered_set<std::string>> done) const;
  [[nodiscard]] std::int64_t online_count() const {
    return std::max(player_count(), cluster_count_);
  }

  void set_cluster_count(std::int64_t count) { cluster_count_ = count; }
  /// Whether the other nodes have missed an arrival or a departure since the last call.
  bool take_unshared_change() { return std::exchange(has_unshared_change_, false); }

 private:
  void share(const std::string& player_id, bool is_online);

  const Services& services_;
  std::int64_t cluster_count_ = 0;
  bool has_unshared_change_ = false;
  std::unordered_map<std::string, std::vector<Session*>> sessions_;
};

}  // namespace taflhall::hall
