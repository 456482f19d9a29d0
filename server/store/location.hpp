#pragma once

#include <filesystem>
#include <memory>

#include "server/store/sql.hpp"

namespace taflhall::store {

/// A SQLite file or, if there is a URL, a PostgreSQL database that several nodes may share.
struct Location {
  std::filesystem::path file;
  std::string url;

  [[nodiscard]] bool is_shared() const { return !url.empty(); }
  /// For messages. The URL may hold a password, so it is never shown.
  [[nodiscard]] std::string name() const {
    return is_shared() ? "the PostgreSQL database" : file.string();
  }

  /// `node` signs the hints that the connection sends.
  [[nodiscard]] std::unique_ptr<Sql> open(Access access,
                                          const std::string& node = "operator") const;
};

}  // namespace taflhall::store
