#pragma once

#include <functional>
#include <memory>

#include "http_client/fetch.hpp"

namespace taflhall::http_client {

/// Makes requests as `fetch` does, but many at once, on a thread of its own, and over connections
/// that it keeps. None waits for another, so the caller must bound how many it has open.
class Courier {
 public:
  /// Both run on the courier's thread. If `prepare` throws, that is the error.
  struct Errand {
    std::function<Request()> prepare;
    std::function<void(Outcome)> report;
  };

  Courier();
  /// Abandons whatever is under way, with no report.
  ~Courier();

  void send(Errand errand);

 private:
  class Rounds;
  std::unique_ptr<Rounds> rounds_;
};

}  // namespace taflhall::http_client
