#include "server/moderation/staff.hpp"

#include "text/text.hpp"

namespace taflhall::server {

Task<store::PlayerRecord> Staff::check(const std::string& player, store::Role least) const {
  return read(player, least,
              [](const Officer& officer) { return Permitted<store::PlayerRecord>(officer.self); });
}

Task<> Staff::log(store::PlayerRecord by, staff_log::Act act) const {
  return services_.store.database.write([by = std::move(by), act = std::move(act),
                                         now_ms = to_ms(services_.wall())](store::Sql& sql) {
    staff_log::add(sql, by, now_ms, act);
  });
}

Permitted<store::PlayerRecord> Staff::find(store::Sql& sql, const std::string& player,
                                           store::Role least) {
  auto found = store::Players::select(sql, player);
  if (found && found->id == player && !found->is_banned && found->privileges.role >= least)
    return std::move(*found);
  return objection(ErrorCode::forbidden,
                   {least == store::Role::admin ? "error.admins_only" : "error.staff_only"});
}

std::string clean_remark(const std::optional<std::string>& text, std::size_t max_length) {
  if (!text || text->find_first_not_of(' ') == std::string::npos) return {};
  return require(text::clean_line(*text, "reason", max_length));
}

}  // namespace taflhall::server
