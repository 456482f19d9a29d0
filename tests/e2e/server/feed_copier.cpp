// A node with one feature, for feed.test.js: it copies each entry of the feed into a table, which
// has no constraint that would hide a second copy. Its argument is a SQLite file or a URL.
#include <cstdio>
#include <thread>

#include "server/feed/feed_consumer.hpp"
#include "server/net/loop.hpp"

namespace taflhall {
namespace {

Task<store::Feed::Effects> copy(const server::FeedConsumer::Entries& entries) {
  co_return [entries](store::Sql& sql) {
    for (const auto& entry : entries) {
      const char kind = static_cast<char>(entry.kind);
      sql.execute("INSERT INTO copies (number, kind, game) VALUES (?1, ?2, ?3)",
                  {entry.number, std::string_view(&kind, 1), entry.game});
    }
    // The test kills it on this word: written, and not yet committed.
    std::puts("copying");
    std::fflush(stdout);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  };
}

void copy_for_ever(const std::string& place) {
  net::Loop loop;
  const Post post = [&loop](std::function<void()> task) { loop.post(std::move(task)); };
  store::Store store(
      place.starts_with("postgres") ? store::Location{{}, place} : store::Location{place}, post);
  Metrics metrics;
  Time now;
  server::Services services{store, metrics, [&now] { return now; }, post};
  const server::FeedConsumer consumer(services, "copier", copy);
  loop.every(std::chrono::milliseconds(10),
             [&] { services.timers.tick(now += server::FeedConsumer::poll_period); });
  loop.run();
}

}  // namespace
}  // namespace taflhall

int main(int /*argc*/, char** argv) {
  try {
    taflhall::copy_for_ever(argv[1]);
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
  }
}
