#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>
#include <vector>

#include "server/maintenance/backup_settings.hpp"
#include "server/metrics/metrics.hpp"

namespace taflhall::store {

/// Backs up a running server's SQLite file, on a thread and a connection of its own, and deletes
/// its oldest backups. The files' names are its only memory, so a restart changes nothing.
class BackupRota {
 public:
  /// `secret` is the database's. The names bear a mark derived from it, so that no other
  /// database's backups are ever deleted, not even those of one that this has replaced. Throws a
  /// runtime_error if the folder cannot be written.
  BackupRota(BackupSettings settings, std::filesystem::path data, std::string_view secret,
             Metrics& metrics);

  /// Abandons a backup that is under way.
  ~BackupRota();

 private:
  using Moment = std::chrono::sys_seconds;

  void work();
  void back_up_if_due(Moment now);
  /// Our own files whose names end in `ending`, a shell pattern. The oldest is first.
  [[nodiscard]] std::vector<std::filesystem::path> list(std::string_view ending) const;
  [[nodiscard]] Moment made_at(const std::filesystem::path& backup) const;

  BackupSettings settings_;
  std::filesystem::path data_;
  std::string prefix_;
  Metrics& metrics_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::atomic<bool> is_stopping_ = false;
  std::thread thread_;
};

}  // namespace taflhall::store
