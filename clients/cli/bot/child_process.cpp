#include "clients/cli/bot/child_process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace taflhall::cli {

ChildProcess::ChildProcess(const std::string& command, int errors) {
  std::array<int, 2> to_child{};
  std::array<int, 2> from_child{};
  if (pipe2(to_child.data(), O_CLOEXEC) != 0 || pipe2(from_child.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, to_child[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, from_child[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);  // such as our socket
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const std::array<const char*, 4> arguments{"sh", "-c", command.c_str(), nullptr};
  const int error = posix_spawn(&pid_, "/bin/sh", &actions, &attributes,
                                const_cast<char* const*>(arguments.data()), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(to_child[0]);
  close(from_child[1]);
  input_ = to_child[1];
  output_ = from_child[0];
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run /bin/sh");
}

ChildProcess::~ChildProcess() {
  using namespace std::chrono_literals;
  close(input_);
  const auto deadline = std::chrono::steady_clock::now() + 1s;
  while (read_line(deadline) && std::chrono::steady_clock::now() < deadline) continue;
  kill(-pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
  close(output_);
}

void ChildProcess::write_line(std::string_view line) const {
  const std::string text = std::string(line) + '\n';
  // A child that has gone shows as the end of its output.
  for (std::string_view rest = text; !rest.empty();) {
    const auto written = write(input_, rest.data(), rest.size());
    if (written < 0 && errno != EINTR) return;
    rest.remove_prefix(std::max<ssize_t>(written, 0));
  }
}

std::optional<std::string> ChildProcess::read_line(std::chrono::steady_clock::time_point deadline) {
  using std::chrono::milliseconds;
  while (unread_.find('\n') == std::string::npos && unread_.size() < max_line_bytes) {
    const auto left = std::chrono::ceil<milliseconds>(deadline - std::chrono::steady_clock::now());
    const auto wait = std::clamp<milliseconds>(left, milliseconds(0), std::chrono::hours(1));
    pollfd watched{output_, POLLIN, 0};
    if (has_ended_) return std::nullopt;
    if (poll(&watched, 1, static_cast<int>(wait.count())) <= 0) {
      if (std::chrono::steady_clock::now() >= deadline) return std::nullopt;
      continue;
    }
    std::array<char, 4096> bytes{};
    const auto count = read(output_, bytes.data(), bytes.size());
    has_ended_ = count <= 0;
    unread_.append(bytes.data(), std::max<ssize_t>(count, 0));
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace taflhall::cli
