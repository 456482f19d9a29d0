#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "server/store/hint.hpp"

namespace taflhall::store {

enum class Access { read, write };
enum class Dialect { sqlite, postgresql };

struct SqlError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The database has found that what it stored is corrupt.
struct CorruptionError : SqlError {
  using SqlError::SqlError;
};

using Parameter = std::variant<std::nullptr_t, std::int64_t, std::string_view>;
using Parameters = std::initializer_list<Parameter>;

inline Parameter or_null(const std::optional<std::string>& text) {
  return text ? Parameter(*text) : Parameter(nullptr);
}

/// Every column as text; NULL is empty.
struct Row {
  std::vector<std::string> columns;

  std::string text(std::size_t column) { return std::move(columns.at(column)); }
  [[nodiscard]] std::int64_t integer(std::size_t column) const {
    return std::stoll(columns.at(column));
  }
  [[nodiscard]] std::optional<std::int64_t> integer_or_null(std::size_t column) const {
    return columns.at(column).empty() ? std::nullopt : std::optional(integer(column));
  }
};

inline std::vector<std::string> first_column(std::vector<Row> rows) {
  std::vector<std::string> texts;
  texts.reserve(rows.size());
  for (Row& row : rows) texts.push_back(row.text(0));
  return texts;
}

/// One blocking connection, for one thread. Statements number their parameters ?1, ?2 and so on.
/// Each is prepared once and known by its address, so it must be a literal. Failures throw.
class Sql {
 public:
  virtual ~Sql() = default;

  [[nodiscard]] virtual Dialect dialect() const = 0;

  virtual std::vector<Row> query(const char* statement, Parameters parameters) = 0;

  /// Returns how many rows changed.
  virtual std::int64_t execute(const char* statement, Parameters parameters) = 0;

  /// Need not wait for the database, so its failure may be thrown by a later call.
  virtual void perform(const char* statement, Parameters parameters) {
    execute(statement, parameters);
  }
  /// Goes to the other nodes, if there are any, when the transaction commits.
  virtual void hint(const Hint& /*hint*/) {}
  /// Several statements with no parameters, run once.
  virtual void run_script(const std::string& script) = 0;

  /// Transactions that write take turns, across every process that has the database open.
  virtual void begin() = 0;

  /// False if there was nothing to write, which says nothing about the disk.
  virtual bool commit() = 0;
  virtual void roll_back() noexcept = 0;
};

}  // namespace taflhall::store
