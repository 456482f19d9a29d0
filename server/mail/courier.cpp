#include "server/mail/courier.hpp"

#include "server/mail/compose.hpp"

namespace taflhall::server::mail {

Courier::Courier(Services& services, Send send) : services_(services), send_(std::move(send)) {
  services.timers.every(poll_period, [this] { hurry(); });
}

Task<> Courier::send_next() {
  store::Database& database = services_.store.database;
  const auto look = [now = services_.wall()](store::Sql& sql) { return is_any_due(sql, now); };
  const bool is_due = co_await database.read(look);
  if (!is_due) co_return;

  const auto take = [now = services_.wall()](store::Sql& sql) { return claim_next(sql, now); };
  const auto claim = co_await database.write(take);
  chore_.run();
  if (!claim) co_return;

  const Club club{services_.site_name(), services_.settings.public_url};
  Letter letter = compose(*claim, club, database.secret());
  letter.date = services_.wall();
  const Delivery delivery = co_await send_(std::move(letter));
  const auto record = [claim = *claim, delivery, now = services_.wall()](store::Sql& sql) {
    settle(sql, claim, delivery, now);
  };
  co_await database.write(record);
}

}  // namespace taflhall::server::mail
