#include "server/metrics/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace taflhall {

struct Metrics::Instruments {
  prometheus::Family<prometheus::Counter>& counters(const std::string& name, const char* help) {
    return prometheus::BuildCounter().Name("taflhall_" + name).Help(help).Register(registry);
  }
  prometheus::Gauge& gauge(const std::string& name, const char* help) {
    return prometheus::BuildGauge().Name("taflhall_" + name).Help(help).Register(registry).Add({});
  }
  prometheus::Histogram& latency(const std::string& name, const char* help) {
    const prometheus::Histogram::BucketBoundaries seconds{0.00025, 0.0005, 0.001, 0.0025, 0.005,
                                                          0.01,    0.025,  0.1,   0.5,    2};
    return prometheus::BuildHistogram()
        .Name("taflhall_" + name)
        .Help(help)
        .Register(registry)
        .Add({}, seconds);
  }

  prometheus::Registry registry;
  prometheus::Gauge& connections = gauge("connections", "Open WebSockets.");
  prometheus::Gauge& players_online = gauge("players_online", "Players with a connection.");
  prometheus::Gauge& games_loaded = gauge("games_loaded", "Games in memory.");
  prometheus::Gauge& games_unfinished = gauge("games_unfinished", "Games waiting or being played.");
  prometheus::Gauge& games_damaged = gauge("games_damaged", "Games that have failed to load.");
  prometheus::Gauge& store_corrupt = gauge("store_corrupt", "1 once the store reports corruption.");
  prometheus::Gauge& latest_backup =
      gauge("backup_timestamp_seconds", "When the latest backup in --backup-dir was made, or 0.");
  prometheus::Counter& games_created = counters("games_created_total", "Games created.").Add({});
  prometheus::Counter& games_finished = counters("games_finished_total", "Games ended.").Add({});
  prometheus::Counter& moves = counters("moves_total", "Moves stored.").Add({});
  prometheus::Family<prometheus::Counter>& refusals =
      counters("refusals_total", "Requests and connections refused, by cause.");
  prometheus::Histogram& move_seconds = latency("move_seconds", "From reading a move to its ok.");
  prometheus::Histogram& commit_seconds = latency("commit_seconds", "One write transaction.");
};

Metrics::Metrics() : instruments_(std::make_unique<Instruments>()) {
  instruments_->refusals.Add(
      {{"code", "rate_limited"}});  // so that the family shows from the start
}

Metrics::~Metrics() = default;

void Metrics::count_game_created() { instruments_->games_created.Increment(); }

void Metrics::count_game_finished() { instruments_->games_finished.Increment(); }

void Metrics::count_move() { instruments_->moves.Increment(); }

void Metrics::count_refusal(std::string_view code) {
  instruments_->refusals.Add({{"code", std::string(code)}}).Increment();
}

void Metrics::time_move(Seconds from_request_to_reply) {
  instruments_->move_seconds.Observe(from_request_to_reply.count());
}

void Metrics::time_commit(Seconds duration) {
  instruments_->commit_seconds.Observe(duration.count());
}

void Metrics::note_latest_backup(std::chrono::sys_seconds made) {
  instruments_->latest_backup.Set(Seconds(made.time_since_epoch()).count());
}

std::optional<std::chrono::sys_seconds> Metrics::latest_backup() const {
  const std::chrono::seconds since_epoch(
      static_cast<std::int64_t>(instruments_->latest_backup.Value()));
  return since_epoch.count() == 0 ? std::nullopt
                                  : std::optional(std::chrono::sys_seconds(since_epoch));
}

std::string Metrics::render(const Levels& levels) {
  instruments_->connections.Set(static_cast<double>(levels.connections));
  instruments_->players_online.Set(static_cast<double>(levels.players_online));
  instruments_->games_loaded.Set(static_cast<double>(levels.games_loaded));
  instruments_->games_unfinished.Set(static_cast<double>(levels.games_unfinished));
  instruments_->games_damaged.Set(static_cast<double>(levels.games_damaged));
  instruments_->store_corrupt.Set(levels.is_store_corrupt ? 1 : 0);
  return prometheus::TextSerializer().Serialize(instruments_->registry.Collect());
}

}  // namespace taflhall
