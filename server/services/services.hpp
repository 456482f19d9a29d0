#pragma once

#include "server/metrics/metrics.hpp"
#include "server/operations/dispatcher.hpp"
#include "server/services/heavy_work.hpp"
#include "server/services/settings.hpp"
#include "server/store/store.hpp"
#include "server/time/running_clock.hpp"
#include "server/time/timers.hpp"

namespace taflhall::server {

/// What every feature is given. Tests supply their own time and their own loop.
struct Services {
  store::Store& store;
  Metrics& metrics;
  /// For measuring periods. It is steady, and leaves out time in which the server did not run.
  std::function<Time()> now;
  Post post;
  Settings settings;
  /// For a date that is stored or shown, and nothing else: it may step either way.
  std::function<Time()> wall = wall_time;
  /// How much `now` has left out so far.
  std::function<Duration()> missed = missed_time;

  /// The club's name and who may come in, as they are now.
  protocol::SiteFacts site;

  // A feature adds itself to these as it is constructed.
  Dispatcher operations;
  Timers timers;

  HeavyWork work{post, now, settings};

  [[nodiscard]] std::string site_name() const { return site.name.value_or("taflhall"); }
};

}  // namespace taflhall::server
