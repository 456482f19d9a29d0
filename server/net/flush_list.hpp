#pragma once

#include <memory>
#include <vector>

#include <boost/asio/post.hpp>

#include "server/net/asio_types.hpp"

namespace taflhall::net {

/// The streams with output gathered. Each is flushed when the current handler ends, or once a few
/// others have been written to: by then its room is done with it, and it is still in the cache.
template <class Stream>
class FlushList {
 public:
  explicit FlushList(Executor executor) : executor_(std::move(executor)) {}

  void add(std::shared_ptr<Stream> stream) {
    if (streams_.empty()) {
      asio::post(executor_, [this] {
        for (const auto& waiting : streams_) waiting->keep_sending();
        streams_.clear();
      });
    } else if (streams_.size() == max_waiting) {
      streams_.front()->keep_sending();
      streams_.erase(streams_.begin());
    }
    streams_.push_back(std::move(stream));
  }

 private:
  static constexpr std::size_t max_waiting = 4;

  Executor executor_;
  std::vector<std::shared_ptr<Stream>> streams_;
};

}  // namespace taflhall::net
