#include "server/store/sqlite/data_folder.hpp"

#include <cerrno>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

namespace taflhall::store {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void reject(const fs::path& folder, std::error_code cause) {
  const auto repair = cause == std::errc::permission_denied
                          ? fmt::format("Run `mkdir -p {0} && chown -R {1} {0}` as root, or choose",
                                        folder.string(), geteuid())
                          : "Choose";
  throw std::runtime_error(
      fmt::format("user id {} cannot write to the data folder {}: {}. {} another with --data.",
                  geteuid(), folder.string(), cause.message(), repair));
}

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

fs::path database_file(const fs::path& folder) { return folder / "taflhall.sqlite3"; }

fs::path existing_database_file(const fs::path& folder) {
  fs::path file = fs::absolute(database_file(folder));
  if (fs::exists(file)) return file;
  throw std::runtime_error(
      fmt::format("there is no {}. Name the server's folder with --data.", file.string()));
}

DataFolder::DataFolder(const fs::path& path) : path_(fs::absolute(path).lexically_normal()) {
  std::error_code error;
  if (fs::create_directories(path_, error)) fs::permissions(path_, fs::perms::owner_all, error);
  if (error) reject(path_, error);
  if (access(path_.c_str(), W_OK | X_OK) != 0) reject(path_, last_error());
  // SQLite would open a file that it cannot write, and fail only at the first move.
  if (access(database_file(path_).c_str(), R_OK | W_OK) != 0 && errno != ENOENT)
    reject(path_, last_error());

  lock_ = open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock_ < 0) reject(path_, last_error());
  if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(lock_);
    throw std::runtime_error(
        fmt::format("another taflhall-server is using the data folder {}. Stop it, or choose "
                    "another with --data.",
                    path_.string()));
  }
}

DataFolder::~DataFolder() { close(lock_); }

}  // namespace taflhall::store
