#include "clients/cli/session/token_file.hpp"

#include <cstring>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "clients/cli/base/strings.hpp"

namespace taflhall::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_token_bytes = 512;
constexpr const char* tokens_folder = "taflhall/tokens";

/// The XDG specification says to ignore a path that is not absolute.
std::optional<fs::path> data_home() {
  const char* xdg = std::getenv("XDG_DATA_HOME");
  if (xdg && xdg[0] == '/') return xdg;
  const char* home = std::getenv("HOME");
  if (home && home[0] == '/') return fs::path(home) / ".local/share";
  return std::nullopt;
}

/// No two texts give the same result, and none gives a slash or an "@".
std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char& c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = byte >= 0x80 || is_made_of({&c, 1}, ".-_");
    encoded += is_plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

/// The scheme is part of the name, so a token given over TLS is never sent in the clear.
std::string token_file_name(std::string_view profile, const ServerAddress& server) {
  const std::string host = server.host == "localhost" ? "127.0.0.1" : server.host;
  return fmt::format("{}@{}+{}+{}{}", percent_encoded(profile), server.secure ? "https" : "http",
                     percent_encoded(host), server.port, percent_encoded(server.path));
}

tl::unexpected<std::string> file_fault(const fs::path& path) {
  return tl::make_unexpected(fmt::format("{}: {}", path.string(), std::strerror(errno)));
}

}  // namespace

tl::expected<TokenFile, std::string> TokenFile::open(std::string_view profile,
                                                     const ServerAddress& server) {
  const auto home = data_home();
  if (!home) return tl::make_unexpected("neither XDG_DATA_HOME nor HOME is set");
  fs::path folder;
  for (const fs::path& part : *home / tokens_folder) {
    folder /= part;
    ::mkdir(folder.c_str(), S_IRWXU);  // if this matters, opening the file fails too
  }
  const fs::path path = folder / token_file_name(profile, server);
  Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (file.get() < 0 || ::flock(file.get(), LOCK_EX) != 0) return file_fault(path);
  return TokenFile(path, std::move(file));
}

std::optional<std::string> TokenFile::peek(std::string_view profile, const ServerAddress& server) {
  const auto home = data_home();
  if (!home) return std::nullopt;
  const fs::path path = *home / tokens_folder / token_file_name(profile, server);
  return TokenFile(path, Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC))).read();
}

std::optional<std::string> TokenFile::read() const {
  std::string bytes(max_token_bytes, '\0');
  bytes.resize(std::max<ssize_t>(::pread(file_.get(), bytes.data(), bytes.size(), 0), 0));
  const std::string_view token = trimmed(bytes);
  if (token.empty()) return std::nullopt;
  return std::string(token);
}

tl::expected<void, std::string> TokenFile::write(std::string_view token) {
  const std::string line = fmt::format("{}\n", token);
  const int fd = file_.get();
  if (::fchmod(fd, S_IRUSR | S_IWUSR) != 0 || ::ftruncate(fd, 0) != 0 ||
      ::pwrite(fd, line.data(), line.size(), 0) != std::ssize(line) || ::fsync(fd) != 0) {
    return file_fault(path_);
  }
  return {};
}

}  // namespace taflhall::cli
