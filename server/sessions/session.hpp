#pragma once

#include <span>

#include "server/services/services.hpp"
#include "server/sessions/topic.hpp"
#include "server/time/allowance.hpp"

namespace taflhall::server {

/// One connection's conversation. Requests are taken in order, each after the last has been
/// answered, so a client need not wait for `welcome` before it sends `join`. Only moves overlap
/// one another: a client with many games should not pay a disk write for each in turn.
class Session final : public LinkListener, public std::enable_shared_from_this<Session> {
 public:
  static constexpr int max_overlapping_moves = 64;
  /// A longer frame is parsed in its turn, with other connections served in between.
  static constexpr std::size_t light_frame_bytes = 1024;
  static constexpr Rate request_rate{100, std::chrono::microseconds(1'000'000 / 30)};

  Session(Link& link, std::string address, Services& services)
      : link_(&link), address_(std::move(address)), services_(services) {}

  void on_text(std::string_view frame) override;
  void on_binary() override;
  void on_closed() override;

  [[nodiscard]] bool is_open() const { return link_ != nullptr; }

  /// Does nothing once the connection has closed.
  void send(std::string_view frame);
  void send_shared(const SharedFrame& frame);

  /// Its id is empty until `hello` has been answered.
  [[nodiscard]] const protocol::Player& player() const { return player_; }
  [[nodiscard]] const std::string& token_hash() const { return token_hash_; }
  void sign_in(protocol::Player player, std::string token_hash);
  void set_player(protocol::Player player) { player_ = std::move(player); }

  /// As of the last change that this node has heard of. Staff's rights are checked in the store.
  [[nodiscard]] const store::Privileges& privileges() const { return privileges_; }
  void set_privileges(store::Privileges privileges) { privileges_ = std::move(privileges); }
  [[nodiscard]] bool has_blocked(const std::string& player_id) const;

  /// Closes the connection, because its token no longer holds, or holds for less than it did.
  void dismiss();

  void measure_round_trip();
  [[nodiscard]] Duration round_trip() const {
    return is_open() ? link_->round_trip() : Duration::zero();
  }

  /// How long a move in that game has been waiting behind this connection's earlier requests.
  [[nodiscard]] Duration wait_of_move_in(const std::string& game) const;

  /// For a topic to call. False if the connection has closed, and then the topic must not keep it.
  [[nodiscard]] bool subscribe(Topic& topic);
  void unsubscribe(Topic& topic);
  [[nodiscard]] bool is_subscribed(const Topic& topic) const;
  [[nodiscard]] std::span<Topic* const> topics() const { return topics_; }

 private:
  friend void after_reply(const Actor& actor, std::function<void()> step);

  static Task<> parse_after(Task<> turn, std::shared_ptr<Session> self);
  void accept(protocol::ParsedRequest parsed);
  [[nodiscard]] bool may_start(const protocol::ParsedRequest& parsed) const;
  void start(protocol::ParsedRequest parsed, Duration waited = {});
  void start_waiting_request();
  void reply(const protocol::Event& event, const std::optional<protocol::RequestId>& id);

  Link* link_;
  std::string address_;
  Services& services_;
  protocol::Player player_;
  store::Privileges privileges_;
  std::string token_hash_;
  std::vector<Topic*> topics_;
  std::vector<std::function<void()>> after_reply_;
  // Reading is paused while there is either of these.
  std::unique_ptr<std::string> unparsed_;
  std::unique_ptr<protocol::ParsedRequest> waiting_;
  Time waiting_since_;
  Allowance requests_;
  int unanswered_ = 0;
  bool unanswered_are_moves_ = false;
};

/// Puts off a step that sends events until the actor has had the reply, which must come first.
/// For an actor with no connection it runs now.
void after_reply(const Actor& actor, std::function<void()> step);

}  // namespace taflhall::server
