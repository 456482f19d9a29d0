#include "server/push/sender.hpp"

#include <spdlog/spdlog.h>

#include "server/push/exchange.hpp"

namespace taflhall::server::push {

Sender::Sender(Services& services)
    : services_(services),
      vapid_(services.store.database.secret(), contact_for(services.settings.public_url)) {
  services.timers.on_each_tick([this] {
    if (!is_looking_ && has_news_->exchange(false)) detach(look(true));
  });
  services.timers.every(poll_period, [this] {
    if (!is_looking_) detach(look(false));
  });
}

std::function<void()> Sender::waker() const {
  return [has_news = has_news_] { *has_news = true; };
}

Task<> Sender::look(bool has_news) {
  is_looking_ = true;
  co_await finish(claim_due(has_news));
  is_looking_ = false;
}

Task<> Sender::claim_due(bool has_news) {
  store::Database& database = services_.store.database;
  if (!has_news) {
    const auto check = [load = load_, now = services_.wall()](store::Sql& sql) {
      return queue::has_due(sql, load, now);
    };
    const bool has_due = co_await database.read(check);
    if (!has_due) co_return;
  }
  const Time now = services_.wall();
  const auto take = [load = load_, now](store::Sql& sql) { return queue::claim(sql, load, now); };
  const std::vector<Claim> claims = co_await database.write(take);
  // After a long wait for the store, another node might take them while we were still sending.
  if (services_.wall() - now > queue::claim_lifetime / 2) co_return;
  for (const Claim& claim : claims) send(claim);
}

void Sender::send(const Claim& claim) {
  ++load_[claim.service];
  // The operator may have shortened the list since the browser subscribed.
  const auto destination = find_destination(claim.endpoint, services_.settings.push_origins);
  if (!destination) return detach(settle(claim, {Verdict::Step::go_on}));

  if (!courier_) courier_.emplace();
  const auto conclude = [this, claim](const http_client::Outcome& outcome) {
    log_failure(claim, outcome);
    detach(settle(claim, verdict_on(outcome, claim.tries)));
  };
  courier_->send({[this, claim, to = *destination, now = services_.wall()] {
                    return request_for(claim, to, vapid_, now);
                  },
                  [post = services_.post, conclude](http_client::Outcome outcome) {
                    post([conclude, outcome = std::move(outcome)] { conclude(outcome); });
                  }});
}

Task<> Sender::settle(Claim claim, Verdict verdict) {
  const auto store_it = [claim, verdict, now = services_.wall()](store::Sql& sql) {
    queue::settle(sql, claim, verdict, now);
  };
  co_await services_.store.database.write(store_it).or_none();
  if (--load_[claim.service] == 0) load_.erase(claim.service);
  *has_news_ = true;  // there is room for another
}

void Sender::log_failure(const Claim& claim, const http_client::Outcome& outcome) {
  if (outcome && (outcome->status / 100 == 2 || outcome->status == 404 || outcome->status == 410))
    return;
  const auto [last, is_first] = last_logged_.try_emplace(claim.service, services_.now());
  if (!is_first && !has_passed(log_period, last->second, services_.now())) return;
  last->second = services_.now();
  // Not the endpoint, which is a secret of the browser's.
  spdlog::warn("a push to {} failed: {}", claim.service,
               outcome ? fmt::format("it answered {}", outcome->status) : outcome.error());
}

}  // namespace taflhall::server::push
