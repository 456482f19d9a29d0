#pragma once

#include <string>

#include "server/store/players.hpp"

/// The operator's commands about players. They work whether or not a server is running on the
/// store, return a line to print, and throw a runtime_error that says what went wrong.
namespace taflhall {

std::string reset_password(const store::Location& location, const std::string& player);
std::string set_banned(const store::Location& location, const std::string& player, bool is_banned);
std::string set_role(const store::Location& location, const std::string& player, store::Role role);

}  // namespace taflhall
