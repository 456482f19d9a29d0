#pragma once

#include <unordered_map>

#include "server/sessions/session.hpp"

namespace taflhall::server {

/// Who is connected, and through which sessions. Each player's own news is sent through this.
class OnlinePlayers final : public Topic {
 public:
  using Ids = std::vector<std::string>;

  explicit OnlinePlayers(const Services& services) : services_(services) {}

  /// Once it has signed in.
  void add(Session& session);

  [[nodiscard]] std::span<Session* const> sessions_of(const std::string& player_id) const;
  void send_to(const std::string& player_id, const protocol::Event& event) const;
  [[nodiscard]] std::int64_t player_count() const { return std::ssize(sessions_); }
  [[nodiscard]] Ids player_ids() const;

  // These two count every node, where the others know only this one.
  Task<std::unordered_set<std::string>> find_online(const Ids& players) const;
  [[nodiscard]] std::int64_t online_count() const {
    return std::max(player_count(), cluster_count_);
  }

  void set_cluster_count(std::int64_t count) { cluster_count_ = count; }

  /// Whether the other nodes have missed an arrival or a departure since the last call.
  bool take_unshared_change() { return std::exchange(has_unshared_change_, false); }

 private:
  void on_unsubscribed(Session& session) override;
  Task<> tell_other_nodes(std::string player_id, bool is_online);

  const Services& services_;
  std::int64_t cluster_count_ = 0;
  bool has_unshared_change_ = false;
  std::unordered_map<std::string, std::vector<Session*>> sessions_;
};

}  // namespace taflhall::server
