#pragma once

#include <functional>

namespace taflhall {

/// Hands a function to the network thread, to run after what it is doing. Any thread may call it.
using Post = std::function<void(std::function<void()>)>;

}  // namespace taflhall
