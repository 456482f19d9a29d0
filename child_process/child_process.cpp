#include "child_process/child_process.hpp"

#include <algorithm>
#include <system_error>
#include <vector>

#include <poll.h>
#include <unistd.h>

// Boost 1.86 gave this interface a folder and a namespace of its own.
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/group.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/posix.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/posix.hpp>
namespace process = boost::process;
#endif

namespace taflhall {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

bool is_readable(const process::pipe& pipe, milliseconds wait) {
  pollfd watched{pipe.native_source(), POLLIN, 0};
  return poll(&watched, 1, static_cast<int>(wait.count())) > 0;
}

/// Empty at the end of the output.
std::string read_some(process::pipe& pipe, std::size_t max_bytes) {
  std::string bytes(max_bytes, '\0');
  bytes.resize(pipe.read(bytes.data(), static_cast<int>(bytes.size())));
  return bytes;
}

}  // namespace

struct ChildProcess::Handles {
  process::pipe input;
  process::pipe output;
  process::pipe errors;
  process::group group;
  process::child child;
};

ChildProcess::ChildProcess(const std::string& command, Errors errors)
    : handles_(std::make_unique<Handles>()) {
  const int error_sink = errors == Errors::kept ? handles_->errors.native_sink() : STDERR_FILENO;
  // Such as our socket. Boost's limit_handles allocates after the fork, which threads make unsafe.
  const auto close_the_rest = [](auto& /*executor*/) { closefrom(STDERR_FILENO + 1); };
  handles_->child = process::child(
      process::exe = "/bin/sh", process::args = std::vector<std::string>{"-c", command},
      handles_->group, (process::std_in < handles_->input), (process::std_out > handles_->output),
      process::posix::fd.bind(STDERR_FILENO, error_sink),
      process::extend::on_exec_setup = close_the_rest);
}

// NOLINTNEXTLINE(bugprone-exception-escape): only for want of memory
ChildProcess::~ChildProcess() {
  handles_->input.close();
  const auto deadline = steady_clock::now() + std::chrono::seconds(1);
  while (read_line(deadline) && steady_clock::now() < deadline) continue;
  std::error_code ignored;
  handles_->group.terminate(ignored);
  handles_->child.wait(ignored);
}

void ChildProcess::write_line(std::string_view line) const {
  const std::string text = std::string(line) + '\n';
  try {
    for (std::string_view rest = text; !rest.empty();)
      rest.remove_prefix(handles_->input.write(rest.data(), static_cast<int>(rest.size())));
  } catch (const process::process_error&) {
    return;  // a child that has gone shows as the end of its output
  }
}

std::optional<std::string> ChildProcess::read_line(steady_clock::time_point deadline) {
  constexpr std::size_t bytes_a_read = 4096;
  while (unread_.find('\n') == std::string::npos && unread_.size() < max_line_bytes) {
    if (has_ended_) return std::nullopt;
    const auto left = std::chrono::ceil<milliseconds>(deadline - steady_clock::now());
    const auto wait = std::clamp<milliseconds>(left, milliseconds(0), std::chrono::hours(1));
    if (is_readable(handles_->output, wait)) {
      const std::string bytes = read_some(handles_->output, bytes_a_read);
      has_ended_ = bytes.empty();
      unread_ += bytes;
    } else if (steady_clock::now() >= deadline) {
      return std::nullopt;
    }
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

std::string ChildProcess::read_errors() {
  if (!is_readable(handles_->errors, milliseconds(0))) return {};
  return read_some(handles_->errors, max_line_bytes);
}

int ChildProcess::output() const { return handles_->output.native_source(); }

}  // namespace taflhall
