#include "server/search_pool/search_memory.hpp"

namespace taflhall::server {

SearchMemory::SearchMemory(Services& services)
    : services_(services),
      shared_(std::make_shared<Shared>(services.settings.search_memory_mb << 20)) {
  services.timers.every(std::chrono::seconds(5), [this] { detach(empty_if_idle()); });
}

SearchMemory::Loan SearchMemory::borrow() {
  std::shared_lock lock(shared_->in_use);
  shared_->was_borrowed = true;
  return {std::move(lock), {shared_, &shared_->table}};
}

Task<> SearchMemory::empty_if_idle() {
  if (shared_->was_borrowed.exchange(false)) last_use_ = services_.now();
  if (!last_use_ || services_.now() - *last_use_ < kept_for) co_return;
  // Off the network thread, since the time that it takes grows with the table.
  const auto empty = [shared = shared_] {
    const std::unique_lock lock(shared->in_use, std::try_to_lock);
    if (lock) shared->table.clear();
    return lock.owns_lock();
  };
  last_use_.reset();
  const std::string nobody;
  const auto was_emptied = co_await services_.work.run(nobody, empty).or_none();
  if (!was_emptied.value_or(false)) last_use_ = services_.now();
}

}  // namespace taflhall::server
