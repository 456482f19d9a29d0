#include "server/hall/password_hasher.hpp"

#include <utility>

#include "server/hall/secrets.hpp"

namespace taflhall::hall {

PasswordHasher::PasswordHasher(store::Post post)
    : post_(std::move(post)), thread_([this] { run(); }) {}

PasswordHasher::~PasswordHasher() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void PasswordHasher::hash(std::string password, store::Callback<std::string> done) {
  const auto answer =
      std::make_shared<store::Answer<std::string>>(tl::make_unexpected(store::Failure{}));
  submit({[answer, password = std::move(password)] {
            if (auto hashed = hash_password(password)) *answer = std::move(*hashed);
          },
          [answer, done = std::move(done)] { done(*answer); }});
}

void PasswordHasher::verify(std::string password, std::string hash, store::Callback<bool> done) {
  const auto answer = std::make_shared<store::Answer<bool>>(tl::make_unexpected(store::Failure{}));
  submit({[answer, password = std::move(password), hash = std::move(hash)] {
            *answer = is_password(password, hash);
          },
          [answer, done = std::move(done)] { done(*answer); }});
}

void PasswordHasher::submit(Chore chore) {
  const std::lock_guard lock(mutex_);
  if (queue_.size() >= max_queued) return post_(std::move(chore.finish));
  queue_.push_back(std::move(chore));
  wake_.notify_one();
}

void PasswordHasher::run() {
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [&] { return is_stopping_ || !queue_.empty(); });
    if (is_stopping_) return;
    Chore chore = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    chore.work();
    post_(std::exchange(chore.finish, nullptr));
  }
}

}  // namespace taflhall::hall
