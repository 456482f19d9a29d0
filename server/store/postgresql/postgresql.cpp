#include "server/store/postgresql/postgresql.hpp"

#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include "server/store/postgresql/connection.hpp"

namespace taflhall::store {
namespace {

constexpr std::int64_t writers_lock = 0x7461666C;  // "tafl"

class Postgresql final : public Sql {
 public:
  Postgresql(std::string url, Access access, std::string node)
      : url_(std::move(url)), access_(access), node_(std::move(node)), connection_(url_) {}

  [[nodiscard]] Dialect dialect() const override { return Dialect::postgresql; }

  std::vector<Row> query(const char* statement, Parameters parameters) override {
    perform(statement, parameters);
    const postgresql::Result result = connection_->finish();
    std::vector<Row> rows(PQntuples(result.get()));
    for (int row = 0; row < std::ssize(rows); ++row) {
      for (int column = 0; column < PQnfields(result.get()); ++column)
        rows[row].columns.emplace_back(PQgetvalue(result.get(), row, column));
    }
    return rows;
  }

  std::int64_t execute(const char* statement, Parameters parameters) override {
    perform(statement, parameters);
    return std::strtoll(PQcmdTuples(connection_->finish().get()), nullptr, 10);
  }

  void perform(const char* statement, Parameters parameters) override {
    connection_.value().send(statement, parameters);
  }

  void run_script(const std::string& script) override { connection_.value().run_script(script); }

  /// A notification is its number, the sender, and then words such as "eGAME:SEQ".
  void hint(const Hint& hint) override {
    constexpr std::size_t full = 7850;  // PostgreSQL takes fewer than 8,000 bytes
    if (hints_.size() > full) send_hints();
    fmt::format_to(std::back_inserter(hints_), " {}{}:{}", static_cast<char>(hint.kind),
                   hint.subject, hint.detail);
  }

  void begin() override {
    if (!connection_ || !connection_->receive({})) reconnect();
    perform(access_ == Access::write ? "BEGIN" : "BEGIN ISOLATION LEVEL REPEATABLE READ", {});
    // NOTIFY has commits take turns in any case. Taking turns from the start of the transaction
    // also rules out deadlocks between batches, and lost updates to ratings and names.
    if (access_ == Access::write) perform("SELECT pg_advisory_xact_lock(?1)", {writers_lock});
  }

  bool commit() override {
    // Nobody on this node was told of what a commit stored if its answer was lost.
    if (std::exchange(is_in_doubt_, access_ == Access::write)) hint({Hint::Kind::missed, node_});
    send_hints();
    execute("COMMIT", {});
    is_in_doubt_ = false;
    return true;
  }

  void roll_back() noexcept override {
    connection_.reset();
    hints_.clear();
  }

 private:
  /// The last transaction may have failed because a node went silent in the middle of a statement
  /// while it had the turn. PostgreSQL has no timeout for that.
  void reconnect() {
    connection_.emplace(url_);
    if (access_ == Access::read) return;
    execute(R"sql(
        SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
        WHERE locktype = 'advisory' AND objid::bigint = ?1 AND granted
          AND datname = current_database() AND usename = current_user
          AND state = 'active' AND wait_event = 'ClientRead'
          AND query_start < now() - interval '3 seconds')sql",
            {writers_lock});
  }

  /// Writers take turns, so the numbers arrive in order.
  void send_hints() {
    if (hints_.empty()) return;
    perform("SELECT pg_notify('taflhall', concat(nextval('notification_numbers'), ' ', ?1))",
            {node_ + std::exchange(hints_, {})});
  }

  std::string url_;
  Access access_;
  std::string node_;
  std::optional<postgresql::Connection> connection_;
  std::string hints_;
  bool is_in_doubt_ = false;
};

}  // namespace

std::unique_ptr<Sql> open_postgresql(const std::string& url, Access access,
                                     const std::string& node) {
  return std::make_unique<Postgresql>(url, access, node);
}

void ArrayParameter::add(std::string_view text) {
  items_ += items_.empty() ? "\"" : ",\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') items_ += '\\';
    items_ += c;
  }
  items_ += '"';
}

}  // namespace taflhall::store
