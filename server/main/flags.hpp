#pragma once

#include <filesystem>

#include <tl/expected.hpp>

#include "server/http/settings.hpp"
#include "server/main/logging.hpp"
#include "server/maintenance/backup_settings.hpp"
#include "server/net/server.hpp"
#include "server/services/settings.hpp"

namespace taflhall {

enum class Subcommand {
  serve,
  back_up,
  restore,
  check,
  check_health,
  reset_password,
  ban,
  unban,
  set_role,
  add_archive,
  transfer
};

struct Settings {
  Subcommand subcommand = Subcommand::serve;
  std::filesystem::path backup_file;
  std::string player;
  std::string role;  // empty to revoke it
  std::string archive_file;
  std::string variant;  // of its records that name no rules; it may be empty
  std::filesystem::path data = "data";
  std::string database;  // a URL, which wins over `data`
  store::BackupSettings backups;
  LogSettings log;
  net::Settings net;
  http::Settings site;
  server::Settings features;
};

struct ExitStatus {
  int code;
};

/// Reads the flags and their variables. After --help, --version or a mistake, which it prints,
/// it gives the status to exit with.
tl::expected<Settings, ExitStatus> read_settings(int argc, char** argv);

}  // namespace taflhall
