#include <deque>

#include <fmt/format.h>

#include "server/maintenance/transfer.hpp"
#include "server/migrations/migrations.hpp"
#include "server/store/event_table.hpp"

namespace taflhall::store {
namespace {

class FileCopier {
 public:
  FileCopier(Sql& from, Sql& to, const std::atomic<bool>& is_cancelled)
      : from_(from), to_(to), is_cancelled_(is_cancelled) {}

  /// Rows travel as JSON, which keeps their types and their NULLs.
  void copy(const std::string& table) {
    const std::string values =
        to_.query(
               "SELECT group_concat('json_extract(?1, ' || quote('$.' || name) || ')') "
               "FROM pragma_table_info(?1)",
               {table})
            .at(0)
            .text(0);
    const std::string& insert =
        statements_.emplace_back(fmt::format("INSERT INTO {} SELECT {}", table, values));
    to_.run_script("DELETE FROM " + table);
    for_each_row(fmt::format("SELECT row_to_json(whole) FROM {} AS whole", table),
                 [&](Row& row) { to_.execute(insert.c_str(), {row.text(0)}); });
  }

  void copy_events() {
    for_each_row("SELECT game, seq, body FROM events ORDER BY game, seq", [&](Row& row) {
      const std::string game = row.text(0);
      const std::array body{row.text(2)};
      if (!event_table::add(to_, std::array{event_table::Addition{game, row.integer(1) - 1, body}})
               .at(0))
        throw SqlError("the log of game " + game + " has a gap");
    });
  }

 private:
  void for_each_row(const std::string& select, const std::function<void(Row&)>& visit) {
    const std::string cursor = fmt::format("page_{}", statements_.size());
    from_.run_script(fmt::format("DECLARE {} NO SCROLL CURSOR FOR {}", cursor, select));
    const std::string& fetch = statements_.emplace_back("FETCH 2000 FROM " + cursor);
    for (auto rows = from_.query(fetch.c_str(), {}); !rows.empty();
         rows = from_.query(fetch.c_str(), {})) {
      if (is_cancelled_) throw SqlError("the server is stopping");
      for (Row& row : rows) visit(row);
    }
  }

  Sql& from_;
  Sql& to_;
  const std::atomic<bool>& is_cancelled_;
  std::deque<std::string> statements_;  // a connection knows a statement by its address
};

}  // namespace

void copy_to_file(const std::string& url, const std::filesystem::path& file,
                  const std::atomic<bool>& is_cancelled) {
  const Location destination{file};
  migrate(destination);
  const auto to = destination.open(Access::write);
  const auto from = Location{{}, url}.open(Access::read);
  from->run_script("SET idle_in_transaction_session_timeout = 0; SET enable_seqscan = on");
  from->begin();
  to->begin();
  FileCopier copier(*from, *to, is_cancelled);
  for (const auto& table :
       first_column(to->query("SELECT name FROM sqlite_master WHERE type = 'table' "
                              "AND name NOT IN ('logs', 'events') AND name NOT LIKE 'sqlite%'",
                              {})))
    copier.copy(table);
  copier.copy_events();
  to->commit();
}

}  // namespace taflhall::store
