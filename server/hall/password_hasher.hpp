#pragma once

#include <deque>

#include "server/hall/services.hpp"

namespace taflhall::hall {

/// Runs Argon2id on a thread of its own, one hash at a time, since each takes 64 MiB and tens of
/// milliseconds.
class PasswordHasher {
 public:
  static constexpr std::size_t max_queued = 64;

  explicit PasswordHasher(store::Post post);
  ~PasswordHasher();

  /// These fail if the queue is full or memory is short.
  void hash(std::string password, store::Callback<std::string> done);
  void verify(std::string password, std::string hash, store::Callback<bool> done);

 private:
  struct Chore {
    std::function<void()> work;
    std::function<void()> finish;  // holds the owner's objects, so it ends on the owner's thread
  };

  void submit(Chore chore);
  void run();

  store::Post post_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Chore> queue_;
  bool is_stopping_ = false;
  std::thread thread_;
};

}  // namespace taflhall::hall
