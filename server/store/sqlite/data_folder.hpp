#pragma once

#include <filesystem>

namespace taflhall::store {

std::filesystem::path database_file(const std::filesystem::path& folder);
/// Throws a runtime_error if there is none.
std::filesystem::path existing_database_file(const std::filesystem::path& folder);

/// Creates the folder if need be and holds it against other servers until destroyed.
class DataFolder {
 public:
  /// Throws a runtime_error that names the path, the user and the fix.
  explicit DataFolder(const std::filesystem::path& path);
  ~DataFolder();
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  int lock_ = -1;
};

}  // namespace taflhall::store
