#pragma once

#include "clients/cli/base/failure.hpp"
#include "clients/cli/session/identity.hpp"
#include "clients/cli/session/link.hpp"
#include "clients/cli/session/outbox.hpp"

namespace taflhall::cli {

struct Message {
  protocol::Event event;
  std::optional<Ticket> answers;
};

/// Any other reply is a Failure.
template <class Reply>
Reply reply_as(protocol::Event reply) {
  if (auto* wanted = std::get_if<Reply>(&reply)) return std::move(*wanted);
  const auto* error = std::get_if<protocol::Error>(&reply);
  throw Failure(error ? error->message : "The server's reply makes no sense.");
}

/// One player's conversation with one server, carried on across lost connections.
class Session {
 public:
  /// Connects and says hello, after signing in if there are `credentials`. Only this first
  /// connection may fail the program.
  Session(Settings settings, Console& console, std::optional<protocol::SignIn> credentials = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const Settings& settings() const { return settings_; }
  const protocol::Welcome& welcome() const { return *welcome_; }
  const protocol::Variant& variant(std::string_view id) const;
  bool is_online() const { return online_; }
  void discard_token() { identity_.discard(); }

  /// The reply comes from next(), however many connections that takes.
  Ticket send(protocol::Request request) { return outbox_.add(std::move(request)); }

  /// Waits for one thing to happen, which may be `input_fd` becoming readable. A Welcome means
  /// that this is a new connection, with no subscriptions.
  std::optional<Message> next(int input_fd = -1, Instant deadline = never) {
    return next(std::span(&input_fd, 1), deadline);
  }
  std::optional<Message> next(std::span<const int> input_fds, Instant deadline);

  /// The one listener hears every message, whoever is waiting for it. Empty to stop.
  void overhear(std::function<void(const Message&)> listener) { listener_ = std::move(listener); }

  /// Waits for the reply and drops other events, so it is for use before following a game.
  template <class Reply>
  Reply ask(protocol::Request request) {
    return reply_as<Reply>(reply_to(send(std::move(request))));
  }

  /// As ask(), for a caller that expects refusals.
  protocol::Event reply_to(Ticket ticket);

 private:
  void say_hello();
  void read_notices_of_open_game();
  std::optional<Message> on_frame(const std::string& frame);
  void on_welcome(const protocol::Welcome& welcome);
  void on_account(protocol::Account account, const std::optional<protocol::RequestId>& re);
  void on_hello_refused(const protocol::Error& error);
  void on_closed(std::string_view reason);

  Settings settings_;
  Console& console_;
  Identity identity_;
  Link link_;
  Outbox outbox_;
  std::optional<protocol::Welcome> welcome_;
  std::optional<protocol::SignIn> credentials_;  // until they are sent
  std::optional<std::string> open_game_;         // where this player last took a seat
  std::function<void(const Message&)> listener_;
  bool online_ = false;
};

}  // namespace taflhall::cli
