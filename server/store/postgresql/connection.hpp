#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <unordered_map>

#include <libpq-fe.h>

#include "server/store/sql.hpp"

namespace taflhall::store::postgresql {

using Result = std::unique_ptr<PGresult, decltype(&PQclear)>;

/// A libpq connection in pipeline mode, which gives up on a silent database instead of hanging.
/// Failures throw an SqlError, and after one the connection is good for nothing.
class Connection {
 public:
  static constexpr std::chrono::seconds longest_silence{5};

  explicit Connection(const std::string& url);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// Queues a statement, written as for Sql.
  void send(const char* statement, Parameters parameters = {});
  /// Waits for all that is queued, and gives the last one's result.
  Result finish();
  /// Takes as long as it takes.
  void run_script(const std::string& script);

  /// Takes in whatever arrives within `wait`. False if the other end has closed.
  bool receive(std::chrono::milliseconds wait);
  std::optional<std::string> next_notification();

  /// Whether the database said, among what `next_notification` has been through, that it is
  /// shutting down or has crashed.
  [[nodiscard]] bool has_heard_farewell() const { return has_heard_farewell_; }

 private:
  void check(bool succeeded) const;
  bool await_socket(short events, std::chrono::milliseconds wait) const;
  Result next_result();

  bool has_heard_farewell_ = false;
  std::unique_ptr<PGconn, decltype(&PQfinish)> handle_;
  std::unordered_map<const char*, std::string> prepared_;
};

}  // namespace taflhall::store::postgresql
