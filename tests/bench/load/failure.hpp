#pragma once

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fmt/format.h>

namespace taflhall::bench {

/// Ends the program from any thread: a run with one wrong reply has no figures worth keeping.
template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  fmt::print(stderr, "{}\n", fmt::format(format, std::forward<Args>(args)...));
  std::_Exit(1);
}

/// Passes on the result of a system call that worked.
inline int checked(int result, const char* call) {
  if (result < 0) fail("{}: {}", call, std::strerror(errno));
  return result;
}

}  // namespace taflhall::bench
