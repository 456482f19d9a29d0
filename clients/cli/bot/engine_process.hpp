#pragma once

#include "child_process/child_process.hpp"
#include "clients/cli/base/time.hpp"
#include "clients/cli/term/console.hpp"

namespace taflhall::cli {

/// A running engine. Nothing that it writes reaches the terminal but through
/// the console. If it does not start, gives up or ends, that is a Failure.
class EngineProcess {
 public:
  EngineProcess(const std::string& command, Console& console, bool verbose);
  ~EngineProcess() { child_.write_line("goodbye"); }
  EngineProcess(const EngineProcess&) = delete;
  EngineProcess& operator=(const EngineProcess&) = delete;

  void say(std::string_view line);

  /// The next line, if one has come.
  std::optional<std::string> hear(Instant deadline = now());

  /// Whether hear() has come to its hello, before which nothing may be said to it.
  bool is_ready() const { return is_ready_; }
  void wait_until_ready();

  /// For poll().
  int output() const { return child_.output(); }

 private:
  std::optional<std::string> read_line(std::chrono::steady_clock::time_point deadline);
  void read_errors();
  [[noreturn]] void fail(std::string_view what);

  Console& console_;
  bool verbose_;
  bool is_ready_ = false;
  Instant started_ = now();
  std::string last_error_;
  ChildProcess child_;
};

}  // namespace taflhall::cli
