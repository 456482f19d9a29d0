#include "server/accounts/player_pages.hpp"

#include "server/operations/refusal.hpp"
#include "server/secrets/secrets.hpp"
#include "text/text.hpp"

namespace taflhall::server {

PlayerPage::PlayerPage(store::Players::Among among, const std::optional<std::string>& search,
                       const std::optional<std::string>& cursor, std::int64_t size)
    : among(among),
      prefix(text::fold_name(text::printable(search.value_or("").substr(0, text::max_name_bytes)))),
      size(size) {
  if (!cursor) return;
  const std::size_t space = cursor->find(' ');
  after.id = cursor->substr(0, space);
  if (space == std::string::npos || !is_well_formed_id(after.id))
    throw Refusal(ErrorCode::bad_request, {"error.bad_after"});
  after.folded_name = text::printable(cursor->substr(space + 1, 4 * text::max_name_bytes));
}

PlayerPage::Found PlayerPage::read(store::Sql& sql) const {
  Found found{store::Players::list(sql, among, prefix, after, size + 1)};
  if (std::ssize(found.players) <= size) return found;
  found.players.pop_back();
  const store::Players::Place& last = found.players.back().place;
  found.next = last.id + ' ' + last.folded_name;
  return found;
}

}  // namespace taflhall::server
