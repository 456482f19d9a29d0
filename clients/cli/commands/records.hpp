#pragma once

#include "clients/cli/session/settings.hpp"
#include "clients/cli/term/console.hpp"

/// The subcommands that move records. All but export_player use HTTP alone, and make no guest.
namespace taflhall::cli {

struct ExportOptions {
  std::string game;
  std::optional<std::string> player;
  std::string file = "-";
  bool force = false;
};

struct ImportOptions {
  std::string file;
  std::optional<std::string> variant;
};

void export_game(const Settings& settings, Console& console, const ExportOptions& options);
void export_player(const Settings& settings, Console& console, const ExportOptions& options);
void import_games(const Settings& settings, Console& console, const ImportOptions& options);

}  // namespace taflhall::cli
