#include "server/sessions/session.hpp"

#include <algorithm>

namespace taflhall::server {
namespace {

bool is_move(const protocol::ParsedRequest& parsed) {
  return parsed.request && std::holds_alternative<protocol::Move>(*parsed.request);
}

}  // namespace

void after_reply(const Actor& actor, std::function<void()> step) {
  actor.session ? actor.session->after_reply_.push_back(std::move(step)) : step();
}

void Session::on_text(std::string_view frame) {
  if (frame.size() <= light_frame_bytes) return accept(protocol::parse_request(frame));
  unparsed_ = std::make_unique<std::string>(frame);
  link_->pause_reading();
  detach(parse_after(services_.work.pace(address_), shared_from_this()));
}

Task<> Session::parse_after(Task<> turn, std::shared_ptr<Session> self) {
  // Even with no turn to be had it is parsed, since only the frame says what to reply to.
  co_await finish(std::move(turn));
  const auto frame = std::exchange(self->unparsed_, nullptr);
  if (!frame) co_return;
  self->accept(protocol::parse_request(*frame));
  if (self->is_open() && !self->waiting_) self->link_->resume_reading();
}

void Session::on_binary() {
  accept({std::nullopt,
          tl::make_unexpected(protocol::error(ErrorCode::bad_request, {"error.binary_frame"}))});
}

void Session::on_closed() {
  link_ = nullptr;
  unparsed_.reset();
  waiting_.reset();
  while (!topics_.empty()) unsubscribe(*topics_.back());
}

void Session::send(std::string_view frame) {
  if (is_open()) link_->send(frame);
}

void Session::send_shared(const SharedFrame& frame) {
  if (is_open()) link_->send_shared(frame);
}

void Session::dismiss() {
  unparsed_.reset();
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

bool Session::has_blocked(const std::string& player_id) const {
  return std::ranges::count(privileges_.blocked, player_id) > 0;
}

Duration Session::wait_of_move_in(const std::string& game) const {
  const bool is_waiting =
      waiting_ && is_move(*waiting_) && std::get<protocol::Move>(*waiting_->request).game == game;
  return is_waiting ? services_.now() - waiting_since_ : Duration::zero();
}

bool Session::subscribe(Topic& topic) {
  if (is_open() && !is_subscribed(topic)) topics_.push_back(&topic);
  return is_open();
}

void Session::unsubscribe(Topic& topic) {
  if (std::erase(topics_, &topic) > 0) topic.on_unsubscribed(*this);
}

bool Session::is_subscribed(const Topic& topic) const {
  return std::ranges::find(topics_, &topic) != topics_.end();
}

void Session::accept(protocol::ParsedRequest parsed) {
  if (services_.settings.has_quotas && !requests_.spend(request_rate, services_.now())) {
    parsed.request = tl::make_unexpected(
        protocol::error(ErrorCode::rate_limited, {"error.too_many_requests_by_connection"}));
  }
  if (may_start(parsed)) return start(std::move(parsed));
  waiting_ = std::make_unique<protocol::ParsedRequest>(std::move(parsed));
  waiting_since_ = services_.now();
  link_->pause_reading();
}

bool Session::may_start(const protocol::ParsedRequest& parsed) const {
  return unanswered_ == 0 ||
         (unanswered_are_moves_ && is_move(parsed) && unanswered_ < max_overlapping_moves);
}

void Session::start(protocol::ParsedRequest parsed, Duration waited) {
  ++unanswered_;
  unanswered_are_moves_ = is_move(parsed);
  if (!parsed.request) return reply(parsed.request.error(), parsed.id);
  services_.operations.run(
      {player_, address_, shared_from_this(), waited}, std::move(*parsed.request),
      [this, id = std::move(parsed.id)](const protocol::Event& event) { reply(event, id); });
}

void Session::reply(const protocol::Event& event, const std::optional<protocol::RequestId>& id) {
  if (const auto* error = std::get_if<protocol::Error>(&event))
    services_.metrics.count_refusal(protocol::to_text(error->code));
  send(protocol::to_json(event, id));
  --unanswered_;
  if (waiting_) start_waiting_request();
  for (const auto& step : std::exchange(after_reply_, {})) step();
}

void Session::start_waiting_request() {
  // Posted, so that the events which follow this reply go out before the next one.
  services_.post([self = shared_from_this()] {
    if (!self->waiting_ || !self->may_start(*self->waiting_)) return;
    const Duration waited = self->services_.now() - self->waiting_since_;
    self->start(std::move(*std::exchange(self->waiting_, nullptr)), waited);
    self->link_->resume_reading();
  });
}

}  // namespace taflhall::server
