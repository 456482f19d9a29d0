#pragma once

#include <deque>
#include <list>
#include <string>
#include <unordered_map>

#include "server/async/post.hpp"
#include "server/async/task.hpp"

namespace taflhall {

/// Shares something scarce among clients. Each has one turn at a time and then goes to the back of
/// the line, so however much one asks for, another waits for only one piece of it.
class Turns {
 public:
  struct Limits {
    std::size_t at_once;
    std::size_t waiting_by_client;
    std::size_t waiting;
  };

  /// Dropping it ends the turn. The next begins only after the network thread's other work.
  using Turn = std::shared_ptr<void>;

  Turns(Post post, Limits limits) : post_(std::move(post)), limits_(limits) {}
  Turns(const Turns&) = delete;
  Turns& operator=(const Turns&) = delete;

  /// The task throws a Failure if too many are waiting.
  Task<Turn> take(const std::string& client);

 private:
  void give_turns();
  void end_turn(const std::string& client);

  Post post_;
  Limits limits_;
  // Each client here either has a turn or is in the line.
  std::unordered_map<std::string, std::list<Promise<Turn>>> waiting_by_client_;
  std::deque<std::string> line_;
  std::size_t waiting_ = 0;
  std::size_t given_ = 0;
  std::shared_ptr<Turns*> self_ = std::make_shared<Turns*>(this);  // a turn may outlive this
};

}  // namespace taflhall
