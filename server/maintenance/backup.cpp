#include "server/maintenance/backup.hpp"

#include <ctime>

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/maintenance/transfer.hpp"
#include "server/migrations/migrations.hpp"
#include "server/secrets/secrets.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "server/store/sqlite/sqlite.hpp"

namespace taflhall::store {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

void sync_to_disk(const fs::path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) throw_errno();
  const int status = fsync(file);
  close(file);
  if (status != 0) throw_errno();
}

/// A private file beside its destination, which appears there whole or not at all.
class Draft {
 public:
  explicit Draft(const fs::path& destination)
      : destination_(fs::absolute(destination)), path_(destination_.string() + ".draft-XXXXXX") {
    const int file = mkstemp(path_.data());
    if (file < 0) throw_errno();
    close(file);
  }
  ~Draft() { unlink(path_.c_str()); }

  [[nodiscard]] const std::string& path() const { return path_; }

  void publish() const {
    sync_to_disk(path_);
    fs::rename(path_, destination_);
    sync_to_disk(destination_.parent_path());
  }

 private:
  fs::path destination_;
  std::string path_;
};

void check_backup(const fs::path& file) {
  const auto sql = open_sqlite(file, Access::read);
  if (sql->query("PRAGMA quick_check", {}).at(0).text(0) != "ok") throw SqlError("it is damaged");
  if (sql->query("SELECT 1 FROM sqlite_master WHERE name = 'meta'", {}).empty()) {
    throw SqlError("it is not a taflhall backup");
  }
  read_format(*sql);
}

/// The -wal file belongs to the old database, and would corrupt the new one if it stayed.
std::optional<fs::path> set_aside(const fs::path& database) {
  const auto aside = database.parent_path() /
                     fmt::format("replaced-{:%Y%m%d-%H%M%S}", fmt::gmtime(std::time(nullptr)));
  if (fs::exists(aside)) throw std::runtime_error(aside.string() + " is in the way");
  for (const char* suffix : {"", "-wal", "-shm"}) {
    const fs::path part = database.string() + suffix;
    if (!fs::exists(part)) continue;
    fs::create_directory(aside);
    fs::rename(part, aside / part.filename());
  }
  return fs::exists(aside) ? std::optional(aside) : std::nullopt;
}

/// Root may restore for the server's own user, who must be able to open the result.
void give_to_owner_of(const fs::path& folder, const std::string& file) {
  struct stat status {};
  if (geteuid() != 0 || stat(folder.c_str(), &status) != 0) return;
  if (chown(file.c_str(), status.st_uid, status.st_gid) != 0) throw_errno();
}

constexpr std::string_view download_prefix = "taflhall-download-";

/// A download's file lasts until it begins to be sent, so an old one is what a crash has left.
void remove_old_downloads(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    std::error_code ignored;
    if (entry.path().filename().string().starts_with(download_prefix) &&
        entry.last_write_time(ignored) < fs::file_time_type::clock::now() - std::chrono::hours(1))
      fs::remove(entry.path(), ignored);
  }
}

}  // namespace

void back_up(const fs::path& folder, const fs::path& file, std::atomic<bool>* is_cancelled) {
  const fs::path database = existing_database_file(folder);
  try {
    if (fs::exists(file)) throw std::runtime_error("it exists already. Choose a new name");
    const Draft draft(file);
    open_sqlite(database, Access::write, is_cancelled)->execute("VACUUM INTO ?1", {draft.path()});
    draft.publish();
  } catch (const std::exception& failure) {
    throw std::runtime_error(
        fmt::format("cannot back up to {}: {}.", file.string(), failure.what()));
  }
}

fs::path back_up_for_download(const Location& location, std::atomic<bool>& is_cancelled) {
  const fs::path folder =
      location.is_shared() ? fs::temp_directory_path() : location.file.parent_path();
  fs::path file = folder / (std::string(download_prefix) + random_id());
  try {
    remove_old_downloads(folder);
    const Draft draft(file);
    if (location.is_shared()) {
      copy_to_file(location.url, draft.path(), is_cancelled);
    } else {
      open_sqlite(location.file, Access::write, &is_cancelled)
          ->execute("VACUUM INTO ?1", {draft.path()});
    }
    draft.publish();
    return file;
  } catch (const std::exception& failure) {
    throw std::runtime_error(
        fmt::format("cannot back up to {}: {}.", folder.string(), failure.what()));
  }
}

std::optional<fs::path> restore(const fs::path& folder, const fs::path& file) {
  const DataFolder held(folder);
  try {
    if (!fs::is_regular_file(file)) throw std::runtime_error("there is no such file");
    const fs::path database = database_file(held.path());
    const Draft draft(database);
    fs::copy_file(file, draft.path(), fs::copy_options::overwrite_existing);
    fs::permissions(draft.path(), fs::perms::owner_read | fs::perms::owner_write);
    check_backup(draft.path());
    give_to_owner_of(held.path(), draft.path());
    auto aside = set_aside(database);
    draft.publish();
    return aside;
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("cannot restore {}: {}.", file.string(), failure.what()));
  }
}

}  // namespace taflhall::store
