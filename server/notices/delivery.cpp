#include "server/notices/delivery.hpp"

#include "server/notices/notice_table.hpp"

namespace taflhall::server {

NoticeDelivery::NoticeDelivery(Services& services, const OnlinePlayers& online,
                               const NoticeWriter& writer)
    : database_(services.store.database), online_(online), writer_(writer) {
  database_.on_hint.listen([this](const store::Hint& hint) {
    if (hint.kind != store::Hint::Kind::notices) return;
    may_have_news_ = true;
    recount_if_online(hint.subject);
  });
  services.timers.every(poll_period, [this] { may_have_news_ = true; });
  services.timers.on_each_tick([this] { tick(); });
  tick();  // to learn where the table ends before anyone connects
}

void NoticeDelivery::tick() {
  if (is_busy_) return;
  const NoticeWriter::Changes own = writer_.take_changes();
  for (const std::string& player : own.recounts) recount_if_online(player);
  const bool has_own_changes = own.has_new || !own.recounts.empty();
  if (std::exchange(may_have_news_, false) || has_own_changes) detach(deliver(has_own_changes));
}

void NoticeDelivery::recount_if_online(const std::string& player) {
  if (!online_.sessions_of(player).empty()) recounts_.insert(player);
}

Task<> NoticeDelivery::deliver(bool has_own_changes) {
  is_busy_ = true;
  const auto nothing = [](store::Sql& /*sql*/) {};
  // It is answered only after the transaction that made those changes.
  if (has_own_changes) co_await finish(database_.write(nothing));
  co_await finish(send_notices());
  if (!recounts_.empty()) co_await finish(send_counts());
  is_busy_ = false;
}

Task<> NoticeDelivery::send_notices() {
  if (!last_sent_) {
    last_sent_ = co_await database_.read(&notice_table::latest_number);
    co_return;
  }
  for (bool is_more = true; is_more;) {
    const auto read_page = [number = *last_sent_](store::Sql& sql) {
      return notice_table::after(sql, number, page_size);
    };
    auto page = co_await database_.read(read_page);
    for (auto& [player, notice, is_listed] : page) {
      last_sent_ = notice.number;
      if (online_.sessions_of(player).empty() || (!is_listed && !notice.live)) continue;
      if (!is_listed) notice.read = true;
      online_.send_to(player, notice);
    }
    is_more = std::ssize(page) == page_size;
  }
}

Task<> NoticeDelivery::send_counts() {
  const auto count_each = [players = std::exchange(recounts_, {})](store::Sql& sql) {
    std::map<std::string, std::int64_t> counts;
    for (const std::string& player : players)
      counts[player] = notice_table::count_unread(sql, player);
    return counts;
  };
  const auto counts = co_await database_.read(count_each);
  for (const auto& [player, count] : counts) online_.send_to(player, protocol::Unread{count});
}

}  // namespace taflhall::server
