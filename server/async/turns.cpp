#include "server/async/turns.hpp"

namespace taflhall {

Task<Turns::Turn> Turns::take(const std::string& client) {
  Promise<Turn> promise;
  Task<Turn> task = promise.task();
  const auto found = waiting_by_client_.find(client);
  const bool is_new = found == waiting_by_client_.end();
  if (waiting_ >= limits_.waiting ||
      (!is_new && found->second.size() >= limits_.waiting_by_client)) {
    promise.fail(Failure());
    return task;
  }
  waiting_by_client_[client].push_back(std::move(promise));
  ++waiting_;
  if (is_new) line_.push_back(client);
  give_turns();
  return task;
}

void Turns::give_turns() {
  while (given_ < limits_.at_once && !line_.empty()) {
    const std::string client = std::move(line_.front());
    line_.pop_front();
    auto& promises = waiting_by_client_.at(client);
    Promise<Turn> promise = std::move(promises.front());
    promises.pop_front();
    --waiting_;
    ++given_;
    promise.fulfil(Turn(nullptr, [self = std::weak_ptr(self_), client](void* /*nothing*/) {
      if (self.expired()) return;
      (*self.lock())->post_([self, client] {
        if (!self.expired()) (*self.lock())->end_turn(client);
      });
    }));
  }
}

void Turns::end_turn(const std::string& client) {
  --given_;
  if (waiting_by_client_.at(client).empty()) {
    waiting_by_client_.erase(client);
  } else {
    line_.push_back(client);
  }
  give_turns();
}

}  // namespace taflhall
