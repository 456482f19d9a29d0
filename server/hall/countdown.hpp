#pragma once

#include <functional>
#include <memory>

namespace taflhall::hall {

/// A function whose `count`th call, among all its copies, calls `done`. With a count of zero,
/// `done` is called at once.
inline std::function<void()> countdown(std::size_t count, std::function<void()> done) {
  if (count == 0) done();
  auto shared =
      std::make_shared<std::pair<std::size_t, std::function<void()>>>(count, std::move(done));
  return [shared] {
    if (--shared->first == 0) shared->second();
  };
}

}  // namespace taflhall::hall
