#include "server/cluster/database_watch.hpp"

#include <spdlog/spdlog.h>

namespace taflhall::server {

DatabaseWatch::DatabaseWatch(Services& services) : services_(services) {
  services.store.database.on_hint.listen([this](const store::Hint& hint) {
    if (hint.kind == store::Hint::Kind::heartbeat) has_company_ = true;
    if (hint.kind == store::Hint::Kind::farewell) has_heard_farewell_ = true;
  });
  services.timers.every(probe_period, [this] {
    if (!is_probing_) detach(probe());
  });
  detach(report_encryption());
}

/// A read, because a write also fails while another node is frozen with the turn. One failure is
/// never enough: it may only be a stale connection.
Task<> DatabaseWatch::probe() {
  const Time start = services_.now();
  const bool had_heard_farewell = has_heard_farewell_;
  is_probing_ = true;
  const auto has_company = co_await services_.store.nodes.has_company().or_none();
  is_probing_ = false;
  if (has_company) {
    has_company_ = *has_company;
    if (had_heard_farewell) has_heard_farewell_ = false;
    failing_since_.reset();
    if (std::exchange(is_cut_off_, false)) spdlog::info("taking players again");
  } else if (!failing_since_) {
    failing_since_ = start;
  } else if (has_passed(has_company_ && !has_heard_farewell_ ? short_patience : long_patience,
                        *failing_since_, services_.now())) {
    if (!std::exchange(is_cut_off_, true))
      spdlog::warn("cut off from the database: sending players to another server");
  }
}

/// libpq's default is to go without TLS, in silence, whenever it cannot have it.
Task<> DatabaseWatch::report_encryption() {
  const bool is_in_the_clear = co_await services_.store.nodes.is_in_the_clear();
  if (is_in_the_clear)
    spdlog::info("the connection to the database is not encrypted; ?sslmode=require would insist");
}

}  // namespace taflhall::server
