#include "server/maintenance/backup_rota.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>
#include <fnmatch.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "server/maintenance/backup.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::store {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::minutes look_period{1};
constexpr std::chrono::minutes retry_period{10};

void prepare_backup_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (!error && access(folder.c_str(), R_OK | W_OK | X_OK) != 0)
    error.assign(errno, std::generic_category());
  if (!error) return;
  throw std::runtime_error(
      fmt::format("user id {} cannot write to the backup folder {}: {}. Choose another with "
                  "--backup-dir.",
                  geteuid(), folder.string(), error.message()));
}

std::string any_digits(int count) {
  std::string pattern;
  for (int n = 0; n < count; ++n) pattern += "[0-9]";
  return pattern;
}

}  // namespace

BackupRota::BackupRota(BackupSettings settings, fs::path data, std::string_view secret,
                       Metrics& metrics)
    : settings_(std::move(settings)),
      data_(std::move(data)),
      prefix_(fmt::format("taflhall-{:.8}-", hash_token(fmt::format("backups {}", secret)))),
      metrics_(metrics) {
  prepare_backup_folder(settings_.folder);
  thread_ = std::thread([this] { work(); });
}

BackupRota::~BackupRota() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void BackupRota::work() {
  while (!is_stopping_) {
    std::chrono::minutes pause = look_period;
    try {
      back_up_if_due(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
    } catch (const std::exception& failure) {
      if (!is_stopping_) spdlog::error("a backup failed: {}", failure.what());
      pause = retry_period;
    }
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, pause, [this] { return is_stopping_.load(); });
  }
}

void BackupRota::back_up_if_due(Moment now) {
  // What a crash left half made, and SQLite's journal of it.
  const std::string draft = ".draft-??????";
  for (const std::string& ending : {draft, draft + "-journal"}) {
    for (const fs::path& file : list(ending)) fs::remove(file);
  }

  // One dated in the future, by a clock that was wrong, must not put the next one off.
  const std::vector<fs::path> older = list("");
  Moment latest;
  for (const fs::path& backup : older) {
    if (const Moment made = made_at(backup); made <= now) latest = std::max(latest, made);
  }
  metrics_.note_latest_backup(latest);
  if (latest != Moment() && now - latest < settings_.period) return;

  const std::tm date = fmt::gmtime(std::chrono::system_clock::to_time_t(now));
  const fs::path file = settings_.folder / fmt::format("{}{:%Y%m%d-%H%M%S}.sqlite3", prefix_, date);
  back_up(data_, file, &is_stopping_);
  metrics_.note_latest_backup(now);
  for (std::size_t n = 0; n + settings_.kept <= older.size(); ++n) fs::remove(older[n]);
  spdlog::info("backed up to {}", file.string());
}

std::vector<fs::path> BackupRota::list(std::string_view ending) const {
  const std::string pattern =
      fmt::format("{}{}-{}.sqlite3{}", prefix_, any_digits(8), any_digits(6), ending);
  std::vector<fs::path> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(settings_.folder)) {
    if (fnmatch(pattern.c_str(), entry.path().filename().c_str(), 0) == 0 &&
        fs::is_regular_file(entry.symlink_status()))
      found.push_back(entry.path());
  }
  std::ranges::sort(found);
  return found;
}

BackupRota::Moment BackupRota::made_at(const fs::path& backup) const {
  const std::string stamp = backup.filename().string().substr(prefix_.size());
  std::tm date{};
  if (strptime(stamp.c_str(), "%Y%m%d-%H%M%S", &date) == nullptr) return {};
  return Moment(std::chrono::seconds(timegm(&date)));
}

}  // namespace taflhall::store
