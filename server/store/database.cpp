#include "server/store/database.hpp"

#include <random>

#include <fmt/format.h>

#include "server/store/schema.hpp"

namespace taflhall::store {

Database::Database(const Location& location, const Post& post, Stopwatch time_write)
    : location_(location),
      post_(post),
      node_(fmt::format("{:x}{:x}", std::random_device()(), std::random_device()())) {
  try {
    auto writing = location.open(Access::write, node_);
    migrate(*writing);
    secret_ = read_secret(*writing);
    heartbeat_at_start_ = writing->query("SELECT play_ms FROM heartbeat", {}).at(0).integer(0);
    writer_.emplace(std::move(writing), post, std::move(time_write));
    reader_.emplace(location.open(Access::read), post);
  } catch (const SqlError& failure) {
    throw std::runtime_error(fmt::format("cannot open {}: {}.", location.name(), failure.what()));
  }
}

std::unique_ptr<postgresql::Listener> Database::listen(postgresql::Listener::Hear hear) const {
  return std::make_unique<postgresql::Listener>(
      location_.url, node_, [post = post_, hear = std::move(hear)](std::vector<Hint> hints) {
        post([hear, hints = std::move(hints)] { hear(hints); });
      });
}

void Database::probe(Callback<void> done) {
  write(std::move(done), [](Sql& sql) {
    // The value must change, or SQLite would not touch the disk.
    sql.execute(
        "UPDATE meta SET value = CASE value WHEN '0' THEN '1' ELSE '0' END WHERE name = 'probe'",
        {});
  });
}

}  // namespace taflhall::store
