#pragma once

#include <array>
#include <deque>
#include <mutex>
#include <optional>
#include <system_error>

#include "clients/cli/base/descriptor.hpp"

namespace taflhall::cli {

/// A queue from one thread to another that poll() can wait for: its pipe holds one byte whenever
/// the queue holds anything. The sender bounds it, by looking at size().
template <class Item>
class Mailbox {
 public:
  Mailbox() {
    std::array<int, 2> ends{};
    check(::pipe(ends.data()));
    read_end_ = Descriptor(ends[0]);
    write_end_ = Descriptor(ends[1]);
  }

  void put(Item item) {
    const std::lock_guard lock(mutex_);
    if (items_.empty()) check(::write(write_end_.get(), "!", 1));
    items_.push_back(std::move(item));
  }

  std::optional<Item> take() {
    const std::lock_guard lock(mutex_);
    if (items_.empty()) return std::nullopt;
    Item item = std::move(items_.front());
    items_.pop_front();
    char byte = 0;
    if (items_.empty()) check(::read(read_end_.get(), &byte, 1));
    return item;
  }

  std::size_t size() const {
    const std::lock_guard lock(mutex_);
    return items_.size();
  }

  int ready_fd() const { return read_end_.get(); }

 private:
  static void check(ssize_t result) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), "pipe");
  }

  mutable std::mutex mutex_;
  std::deque<Item> items_;
  Descriptor read_end_;
  Descriptor write_end_;
};

}  // namespace taflhall::cli
