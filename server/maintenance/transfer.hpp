#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <string>

namespace taflhall::store {

struct TransferProgress {
  std::string_view table;
  std::int64_t copied;
  std::int64_t total;
};

/// Copies a data folder into an empty PostgreSQL database in one transaction, which commits only if
/// each table's count agrees. No server may be running on either. Gives the number of rows, or
/// throws a runtime_error that says what went wrong.
std::int64_t transfer(const std::filesystem::path& folder, const std::string& url,
                      const std::function<void(const TransferProgress&)>& show);

/// The other way, into an empty file, from one moment of a database that may be in use. Throws an
/// SqlError.
void copy_to_file(const std::string& url, const std::filesystem::path& file,
                  const std::atomic<bool>& is_cancelled);

}  // namespace taflhall::store
