#include "clients/cli/session/session.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/base/strings.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

constexpr std::chrono::seconds max_reply_time{20};
/// The id of a request whose reply is of no interest, to the player or to a script.
const protocol::RequestId unheeded = std::string("unheeded");

std::optional<Ticket> ticket_of(const std::optional<protocol::RequestId>& id) {
  const auto* ticket = id ? std::get_if<Ticket>(&*id) : nullptr;
  return ticket ? std::optional(*ticket) : std::nullopt;
}

}  // namespace

Session::Session(Settings settings, Console& console, std::optional<protocol::SignIn> credentials)
    : settings_(std::move(settings)),
      console_(console),
      identity_(settings_, console),
      link_(settings_.server),
      credentials_(std::move(credentials)) {
  const Instant deadline = now() + max_reply_time;
  while (!online_) {
    if (now() >= deadline) on_closed("it did not answer");
    next(-1, deadline);
  }
  if (settings_.name && settings_.name != welcome_->player.name) {
    const protocol::Event reply = reply_to(send(protocol::Rename{*settings_.name}));
    if (const auto* error = std::get_if<protocol::Error>(&reply)) throw Failure(error->message);
    welcome_->player.name = *settings_.name;
  }
}

const protocol::Variant& Session::variant(std::string_view id) const {
  std::vector<std::string> known;
  for (const auto& variant : welcome_->variants) {
    if (variant.id == lowercase(id)) return variant;
    known.push_back(variant.id);
  }
  throw Failure(fmt::format("This server has no variant {}. It has {}.", text::excerpt(id),
                            fmt::join(known, ", ")));
}

std::optional<Message> Session::next(std::span<const int> input_fds, Instant deadline) {
  if (online_) {
    for (std::string& frame : outbox_.take_due(now())) link_.send(std::move(frame));
    deadline = std::min(deadline, outbox_.next_due());
  }
  const auto event = link_.wait(input_fds, deadline);
  if (!event) return std::nullopt;
  if (const auto* frame = std::get_if<Frame>(&*event)) {
    auto message = on_frame(frame->text);
    if (message && listener_) listener_(*message);
    return message;
  }
  if (const auto* closed = std::get_if<Closed>(&*event)) on_closed(closed->reason);
  if (std::holds_alternative<Opened>(*event)) say_hello();
  return std::nullopt;
}

protocol::Event Session::reply_to(Ticket ticket) {
  const Instant deadline = now() + max_reply_time;
  while (now() < deadline) {
    auto message = next(-1, deadline);
    if (message && message->answers == ticket) return std::move(message->event);
  }
  throw Failure(fmt::format("{} did not answer.", settings_.server.url()));
}

void Session::say_hello() {
  const auto credentials = std::exchange(credentials_, std::nullopt);
  link_.send(protocol::to_json(credentials ? protocol::Request(*credentials)
                                           : protocol::Request(identity_.hello())));
}

void Session::read_notices_of_open_game() {
  if (open_game_ && !settings_.is_bot)
    link_.send(protocol::to_json(protocol::ReadNotices{.game = open_game_}, unheeded));
}

/// Notices are printed only by the command that asks for them.
std::optional<Message> Session::on_frame(const std::string& frame) {
  auto parsed = protocol::parse_event(frame);
  if (!parsed) throw Failure("The server sent something unreadable. " + parsed.error());
  if (!*parsed) {
    console_.event(frame);  // from a later server: a script may know what to do with it
    return std::nullopt;
  }
  Message message{std::move((*parsed)->event), ticket_of((*parsed)->re)};
  if (const auto* welcome = std::get_if<protocol::Welcome>(&message.event)) {
    on_welcome(*welcome);
    return message;
  }
  if (const auto* error = std::get_if<protocol::Error>(&message.event); error && !online_) {
    on_hello_refused(*error);
    return std::nullopt;
  }
  if (const auto* notice = std::get_if<protocol::Notice>(&message.event)) {
    if (!notice->read && notice->game == open_game_) read_notices_of_open_game();
    return message;
  }
  if (std::holds_alternative<protocol::Unread>(message.event) || (*parsed)->re == unheeded)
    return std::nullopt;
  if (message.answers && !outbox_.settle(*message.answers, message.event, now())) {
    return std::nullopt;
  }
  if (const auto* joined = std::get_if<protocol::Joined>(&message.event); joined && joined->side) {
    open_game_ = joined->game;
    read_notices_of_open_game();
  }
  if (const auto* account = std::get_if<protocol::Account>(&message.event)) {
    on_account(*account, (*parsed)->re);
  } else {
    console_.event(frame);
  }
  return message;
}

void Session::on_welcome(const protocol::Welcome& welcome) {
  identity_.accepted(welcome.token);
  if (welcome_) console_.warn("Reconnected.");
  welcome_ = welcome;
  welcome_->token.clear();  // what scripts print ends up in logs
  welcome_->pass.reset();
  console_.event(protocol::to_json(protocol::Event(*welcome_)));
  online_ = true;
  link_.reset_pause();
  outbox_.resend_all();
}

void Session::on_account(protocol::Account account, const std::optional<protocol::RequestId>& re) {
  if (account.token && !online_) {
    identity_.adopt(*account.token);
    say_hello();
  }
  if (account.token) account.token->clear();
  console_.event(protocol::to_json(protocol::Event(std::move(account)), re));
}

void Session::on_hello_refused(const protocol::Error& error) {
  if (error.code == protocol::ErrorCode::bad_token && identity_.forget_token()) return say_hello();
  if (error.code == protocol::ErrorCode::name_taken && identity_.try_another_name())
    return say_hello();
  if (!welcome_ || !is_transient(error)) throw Failure(error.message);
  link_.hang_up();
  on_closed(error.message);
}

void Session::on_closed(std::string_view reason) {
  identity_.interrupted();
  if (!welcome_) throw Failure(cannot_reach(settings_.server, reason));
  if (std::exchange(online_, false)) {
    console_.warn(fmt::format("Lost the server ({}). Reconnecting...", reason));
  }
}

}  // namespace taflhall::cli
