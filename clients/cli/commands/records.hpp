#pragma once

#include "clients/cli/settings.hpp"
#include "clients/cli/term/console.hpp"

/// The subcommands that move records. They use HTTP alone, so they make no guest.
namespace taflhall::cli {

struct ExportOptions {
  std::string game;
  std::string file = "-";
  bool force = false;
};

struct ImportOptions {
  std::string file;
  std::optional<std::string> variant;
};

void export_game(const Settings& settings, Console& console, const ExportOptions& options);
void import_games(const Settings& settings, Console& console, const ImportOptions& options);

}  // namespace taflhall::cli
