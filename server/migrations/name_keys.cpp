#include "server/migrations/migration.hpp"
#include "text/names.hpp"

namespace taflhall::store {

constexpr std::string_view name_keys_version_name = "name_keys";

void recompute_name_keys(Sql& sql) {
  constexpr std::int64_t page_size = 1000;
  Progress progress("players' names",
                    sql.query("SELECT count(*) FROM players", {}).at(0).integer(0));
  for (std::string last_id;;) {
    auto page = sql.query("SELECT id, name FROM players WHERE id > ?1 ORDER BY id LIMIT ?2",
                          {last_id, page_size});
    if (page.empty()) break;
    for (Row& row : page) {
      last_id = row.text(0);
      const text::NameKeys keys = text::name_keys(row.text(1));
      sql.perform("UPDATE players SET name_key = ?2, folded_name = ?3 WHERE id = ?1",
                  {last_id, keys.shape, keys.folded});
    }
    progress.advance(std::ssize(page));
  }
  write_meta(sql, name_keys_version_name, text::name_keys_version());
}

void refresh_name_keys(Sql& sql) {
  if (read_meta(sql, name_keys_version_name) != text::name_keys_version()) recompute_name_keys(sql);
}

}  // namespace taflhall::store
