#include "server/async/task.hpp"

#include <spdlog/spdlog.h>

namespace taflhall {

Task<> finish(Task<> task) {
  try {
    co_await std::move(task).or_none();
  } catch (const std::exception& fault) {
    spdlog::error("background work stopped on a fault: {}", fault.what());
  }
}

}  // namespace taflhall
