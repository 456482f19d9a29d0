#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace taflhall {

/// A shell command that is spoken to in lines. The caller must ignore SIGPIPE.
class ChildProcess {
 public:
  /// A longer line is cut.
  static constexpr std::size_t max_line_bytes = std::size_t{64} * 1024;

  /// Whether its standard error is ours, or is kept for read_errors().
  enum class Errors : std::uint8_t { shown, kept };

  /// Throws a system_error if no process can be made.
  explicit ChildProcess(const std::string& command, Errors errors = Errors::shown);
  /// Closes its input, gives it a second to leave, and then kills it and its own children.
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  void write_line(std::string_view line) const;

  /// Nullopt if none has come by `deadline`, or the output has ended.
  std::optional<std::string> read_line(std::chrono::steady_clock::time_point deadline);

  /// What it has written on standard error since the last call. This never waits.
  std::string read_errors();

  [[nodiscard]] bool has_ended() const { return has_ended_; }
  /// For poll().
  [[nodiscard]] int output() const;

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
  std::string unread_;
  bool has_ended_ = false;
};

}  // namespace taflhall
