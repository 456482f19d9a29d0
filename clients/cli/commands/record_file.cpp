#include "clients/cli/commands/record_file.hpp"

#include <cstring>

#include <fcntl.h>
#include <fmt/format.h>

#include "clients/cli/base/descriptor.hpp"
#include "clients/cli/base/failure.hpp"

namespace taflhall::cli {
namespace {

constexpr std::size_t max_record_bytes = std::size_t{1024} * 1024;

[[noreturn]] void fail_to(std::string_view verb, const std::string& name, int error) {
  throw Failure(fmt::format("Cannot {} {}: {}.", verb, name, std::strerror(error)));
}

}  // namespace

std::string name_of_input(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string read_record(const std::string& path) {
  const std::string name = name_of_input(path);
  const Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY));
  if (file.get() < 0) fail_to("read", name, errno);
  std::string bytes(max_record_bytes + 1, '\0');
  for (std::size_t filled = 0; filled < bytes.size();) {
    const ssize_t count = ::read(file.get(), &bytes[filled], bytes.size() - filled);
    if (count < 0) fail_to("read", name, errno);
    if (count == 0) return bytes.substr(0, filled);
    filled += count;
  }
  throw Failure(fmt::format("Cannot import {}: it is over 1 MiB. Split it between games.", name));
}

void write_record(const std::string& path, std::string_view bytes, bool replace) {
  constexpr mode_t left_to_umask = 0666;
  const int flags = O_WRONLY | O_CREAT | (replace ? O_TRUNC : O_EXCL);
  const Descriptor file(::open(path.c_str(), flags, left_to_umask));
  if (file.get() < 0 && errno == EEXIST) {
    throw Failure(fmt::format("{} exists already. Add --force to replace it.", path));
  }
  if (file.get() < 0) fail_to("write", path, errno);
  while (!bytes.empty()) {
    const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
    if (count < 0) {
      const int error = errno;
      if (!replace) ::unlink(path.c_str());  // half a record would pass for a shorter game
      fail_to("write", path, error);
    }
    bytes.remove_prefix(count);
  }
}

}  // namespace taflhall::cli
