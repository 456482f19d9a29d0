#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include <sys/types.h>
#include <unistd.h>

namespace taflhall::cli {

/// A shell command that is spoken to in lines. The caller must ignore SIGPIPE.
class ChildProcess {
 public:
  /// A longer line is cut.
  static constexpr std::size_t max_line_bytes = std::size_t{64} * 1024;

  /// Throws a system_error if there is no shell to run it. Its standard error is `errors`.
  explicit ChildProcess(const std::string& command, int errors = STDERR_FILENO);
  /// Closes its input, gives it a second to leave, and then kills it and its own children.
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  void write_line(std::string_view line) const;

  /// Nullopt if none has come by `deadline`, or the output has ended.
  std::optional<std::string> read_line(std::chrono::steady_clock::time_point deadline);

  [[nodiscard]] bool has_ended() const { return has_ended_; }
  /// For poll().
  [[nodiscard]] int output() const { return output_; }

 private:
  pid_t pid_ = 0;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
  bool has_ended_ = false;
};

}  // namespace taflhall::cli
