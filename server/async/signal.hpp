#pragma once

#include <functional>
#include <vector>

namespace taflhall {

/// How a layer tells the features above it of something, without knowing of them. Listeners are
/// added at start-up, and stay.
template <class... Arguments>
class Signal {
 public:
  void listen(std::function<void(Arguments...)> listener) {
    listeners_.push_back(std::move(listener));
  }
  void operator()(Arguments... arguments) const {
    for (const auto& listener : listeners_) listener(arguments...);
  }

 private:
  std::vector<std::function<void(Arguments...)>> listeners_;
};

}  // namespace taflhall
