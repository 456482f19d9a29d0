#pragma once

#include "clients/cli/session/settings.hpp"
#include "clients/cli/term/console.hpp"

/// The subcommands for an account. Only `register` ever makes a guest.
namespace taflhall::cli {

void register_account(const Settings& settings, Console& console, const std::string& name);

/// Without `force` it refuses to replace a guest who has unfinished games.
void sign_in(const Settings& settings, Console& console, const std::string& name, bool force);

void sign_out(const Settings& settings, Console& console);
void change_password(const Settings& settings, Console& console);
void delete_account(const Settings& settings, Console& console);

/// With no `days` it only says how things stand.
void take_vacation(const Settings& settings, Console& console, std::optional<int> days);

}  // namespace taflhall::cli
