#pragma once

#include <functional>

#include <poll.h>
#include <unistd.h>

namespace taflhall::cli {

/// What a reader calls while standard input has nothing for it. It deals with one thing that
/// happens meanwhile, or returns when input arrives; false means that no line is wanted any more.
using Meanwhile = std::function<bool()>;

/// Also true at the end of input, when a read returns at once as well.
inline bool input_is_ready() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return ::poll(&input, 1, 0) > 0;
}

}  // namespace taflhall::cli
