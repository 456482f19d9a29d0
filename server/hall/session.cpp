#include "server/hall/session.hpp"

#include "server/hall/refusal.hpp"

namespace taflhall::hall {
namespace {

bool is_move(const protocol::ParsedRequest& parsed) {
  return parsed.request && std::holds_alternative<protocol::Move>(*parsed.request);
}

}  // namespace

void Call::reply(const protocol::Event& event) const {
  if (relay) return relay(event);
  if (const auto* error = std::get_if<protocol::Error>(&event))
    session->services_.metrics.count_refusal(protocol::to_text(error->code));
  session->send(protocol::to_json(event, id));
  session->on_answered();
}

void Session::on_text(std::string_view frame) { accept(protocol::parse_request(frame)); }

void Session::on_binary() {
  accept({std::nullopt,
          refusal(ErrorCode::bad_request, "Send JSON in text frames, not binary ones.")});
}

void Session::on_closed() {
  link_ = nullptr;
  waiting_.reset();
  dispatcher_.on_departure(*this);
}

void Session::send(std::string_view frame) {
  if (is_open()) link_->send(frame);
}

void Session::send_shared(const SharedFrame& frame) {
  if (is_open()) link_->send_shared(frame);
}

void Session::dismiss() {
  waiting_.reset();
  if (!is_open()) return;
  link_->dismiss();
  link_->resume_reading();
}

void Session::measure_round_trip() {
  if (is_open()) link_->measure_round_trip();
}

void Session::sign_in(protocol::Player player, std::string token_hash) {
  token_hash_ = std::move(token_hash);
  player_ = std::move(player);
  if (is_open()) link_->lift_hello_deadline();
}

void Session::accept(protocol::ParsedRequest parsed) {
  if (services_.settings.has_quotas &&
      !requests_.spend(quota::requests_by_connection, services_.now())) {
    parsed.request =
        refusal(ErrorCode::rate_limited, "Too many requests: a connection may send 30 a second.");
  }
  if (may_start(parsed)) return start(std::move(parsed));
  waiting_ = std::make_unique<protocol::ParsedRequest>(std::move(parsed));
  link_->pause_reading();
}

bool Session::may_start(const protocol::ParsedRequest& parsed) const {
  return unanswered_ == 0 ||
         (unanswered_are_moves_ && is_move(parsed) && unanswered_ < max_overlapping_moves);
}

void Session::start(protocol::ParsedRequest parsed) {
  ++unanswered_;
  unanswered_are_moves_ = is_move(parsed);
  const Call call{shared_from_this(), std::move(parsed.id)};
  parsed.request ? dispatcher_.dispatch(call, *parsed.request) : call.reply(parsed.request.error());
}

void Session::on_answered() {
  --unanswered_;
  if (!waiting_) return;
  // Posted, so that the events which follow this reply go out before the next one.
  services_.post([self = shared_from_this()] {
    if (!self->waiting_ || !self->may_start(*self->waiting_)) return;
    self->start(std::move(*std::exchange(self->waiting_, nullptr)));
    self->link_->resume_reading();
  });
}

}  // namespace taflhall::hall
