#pragma once

#include <memory>

#include "protocol/json.hpp"
#include "server/hall/services.hpp"
#include "server/link.hpp"

namespace taflhall::hall {

class Room;
class Session;

/// A request that is owed its one reply.
struct Call {
  std::shared_ptr<Session> session;
  std::optional<protocol::RequestId> id;
  /// If there is one, it gets the reply instead of the session, for a request made of others.
  std::function<void(const protocol::Event&)> relay;

  void reply(const protocol::Event& event) const;
  void refuse(protocol::ErrorCode code, std::string message) const {
    reply(protocol::Error{code, std::move(message)});
  }
};

/// Where sessions bring their requests.
class Dispatcher {
 public:
  virtual void dispatch(const Call& call, const protocol::Request& request) = 0;
  virtual void on_departure(Session& session) = 0;

 protected:
  ~Dispatcher() = default;
};

/// One connection's conversation. Requests are taken in order, each after the last has been
/// answered, so a client need not wait for `welcome` before it sends `join`. Only moves overlap
/// one another: a client with many games should not pay a disk write for each in turn.
class Session final : public LinkListener, public std::enable_shared_from_this<Session> {
 public:
  static constexpr int max_overlapping_moves = 64;

  Session(Link& link, std::string address, Dispatcher& dispatcher, const Services& services)
      : link_(&link), address_(std::move(address)), dispatcher_(dispatcher), services_(services) {}

  void on_text(std::string_view frame) override;
  void on_binary() override;
  void on_closed() override;

  [[nodiscard]] bool is_open() const { return link_ != nullptr; }

  /// Whom its quotas count against.
  [[nodiscard]] const std::string& address() const { return address_; }

  /// Does nothing once the connection has closed.
  void send(std::string_view frame);
  void send_shared(const SharedFrame& frame);

  /// None until `hello` has been answered.
  [[nodiscard]] const std::optional<protocol::Player>& player() const { return player_; }
  [[nodiscard]] const std::string& token_hash() const { return token_hash_; }
  void sign_in(protocol::Player player, std::string token_hash);
  void set_player(protocol::Player player) { player_ = std::move(player); }

  /// Closes the connection, because its token no longer holds.
  void dismiss();

  void measure_round_trip();
  [[nodiscard]] Duration round_trip() const {
    return is_open() ? link_->round_trip() : Duration::zero();
  }

  /// The rooms whose events it gets.
  std::vector<Room*>& rooms() { return rooms_; }

 private:
  friend Call;

  void accept(protocol::ParsedRequest parsed);
  [[nodiscard]] bool may_start(const protocol::ParsedRequest& parsed) const;
  void start(protocol::ParsedRequest parsed);
  void on_answered();

  Link* link_;
  std::string address_;
  Dispatcher& dispatcher_;
  const Services& services_;
  std::optional<protocol::Player> player_;
  std::string token_hash_;
  std::vector<Room*> rooms_;
  std::unique_ptr<protocol::ParsedRequest> waiting_;  // reading is paused while there is one
  Allowance requests_;
  int unanswered_ = 0;
  bool unanswered_are_moves_ = false;
};

}  // namespace taflhall::hall
