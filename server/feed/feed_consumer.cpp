#include "server/feed/feed_consumer.hpp"

namespace taflhall::server {

FeedConsumer::FeedConsumer(Services& services, std::string name, Handler handler)
    : feed_(services.store.feed), name_(std::move(name)), handler_(std::move(handler)) {
  services.store.database.on_hint.listen([this](const store::Hint& hint) {
    if (hint.kind == store::Hint::Kind::feed) may_have_news_ = true;
  });
  services.timers.every(poll_period, [this] { may_have_news_ = true; });
  services.timers.on_each_tick([this] {
    if (may_have_news_ && !is_reading_) detach(catch_up());
  });
  // Now, so that it is enrolled before this node writes any entry.
  detach(catch_up());
}

Task<> FeedConsumer::catch_up() {
  is_reading_ = true;
  may_have_news_ = false;
  co_await finish(read_to_end());
  is_reading_ = false;
}

Task<> FeedConsumer::read_to_end() {
  if (!is_enrolled_) co_await feed_.enrol(name_);
  is_enrolled_ = true;
  for (bool is_more = true; is_more;) {
    const Entries entries = co_await feed_.unread(name_, batch_size);
    if (entries.empty()) break;
    store::Feed::Effects effects = co_await handler_(entries);
    co_await feed_.pass(name_, entries.front().number, entries.back().number, std::move(effects));
    is_more = std::ssize(entries) == batch_size;
  }
}

}  // namespace taflhall::server
