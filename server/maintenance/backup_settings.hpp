#pragma once

#include <chrono>
#include <filesystem>

namespace taflhall::store {

struct BackupSettings {
  std::filesystem::path folder;  // empty for no backups
  std::chrono::hours period{24};
  std::size_t kept = 7;
};

}  // namespace taflhall::store
