#pragma once

#include <filesystem>
#include <optional>

/// Both throw a runtime_error that says what went wrong, and then have changed nothing.
namespace taflhall::store {

/// Writes one moment of the folder's database to a new file. A server may be running on it.
void back_up(const std::filesystem::path& folder, const std::filesystem::path& file);

/// Makes a backup the folder's database. No server may be running on it. A database that was
/// there is moved into a new subfolder, which is returned.
std::optional<std::filesystem::path> restore(const std::filesystem::path& folder,
                                             const std::filesystem::path& file);

}  // namespace taflhall::store
