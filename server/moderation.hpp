#pragma once

#include <filesystem>
#include <string>

/// The operator's commands about players. They work whether or not a server is running on the
/// folder, return a line to print, and throw a runtime_error that says what went wrong.
namespace taflhall {

std::string reset_password(const std::filesystem::path& data, const std::string& player);
std::string set_banned(const std::filesystem::path& data, const std::string& player,
                       bool is_banned);

}  // namespace taflhall
