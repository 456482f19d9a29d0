#pragma once

#include <memory>
#include <string>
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

  /// A stream holds a buffer only while it has output, so an idle connection holds none.
  std::string lend_buffer() {
    if (spare_buffers_.empty()) return {};
    std::string buffer = std::move(spare_buffers_.back());
    spare_buffers_.pop_back();
    return buffer;
  }

  void take_back(std::string buffer) {
    if (spare_buffers_.size() <= max_waiting && buffer.capacity() <= max_spare_bytes)
      spare_buffers_.push_back(std::move(buffer));
  }

 private:
  static constexpr std::size_t max_waiting = 4;
  static constexpr std::size_t max_spare_bytes = 8192;

  Executor executor_;
  std::vector<std::shared_ptr<Stream>> streams_;
  std::vector<std::string> spare_buffers_;
};

}  // namespace taflhall::net
