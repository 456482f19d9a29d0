#pragma once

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

}  // namespace taflhall::store
