#include "server/maintenance/player_commands.hpp"

#include <fmt/format.h>

#include "server/accounts/account_table.hpp"
#include "server/migrations/migrations.hpp"
#include "server/moderation/staff_log.hpp"
#include "server/secrets/secrets.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "server/time/running_clock.hpp"
#include "text/text.hpp"

namespace taflhall {
namespace {

/// Runs `change` on the player in one transaction, logs it as `action`, and returns their name.
template <class Change>
std::string change_player(const store::Location& location, const std::string& id_or_name,
                          const char* action, Change change) {
  const auto sql = location.open(store::Access::write);
  std::optional<store::DataFolder> held;
  if (!location.is_shared() && store::is_outdated(*sql)) held.emplace(location.file.parent_path());
  store::migrate(location);
  sql->begin();
  const auto player = store::Players::select(*sql, id_or_name);
  if (!player)
    throw std::runtime_error(fmt::format("{} is neither an account's name nor a player's id.",
                                         text::excerpt(id_or_name)));
  change(*sql, *player);
  server::staff_log::add(*sql, {}, to_ms(wall_time()), {action, *player});
  sql->commit();
  return player->name;
}

}  // namespace

std::string reset_password(const store::Location& location, const std::string& player) {
  const std::string password = random_id() + random_id();
  const std::string hash = hash_password(password).value();
  const std::string name = change_player(
      location, player, "reset_password", [&](store::Sql& sql, const store::PlayerRecord& found) {
        if (!found.has_account())
          throw std::runtime_error("that player is a guest, and has no password.");
        server::AccountTable::reset_password(sql, found.id, hash);
      });
  return fmt::format("{} is signed out everywhere. The new password is {}", name, password);
}

std::string set_banned(const store::Location& location, const std::string& player, bool is_banned) {
  const std::string name =
      change_player(location, player, is_banned ? "ban" : "unban",
                    [&](store::Sql& sql, const store::PlayerRecord& found) {
                      server::AccountTable::set_banned(sql, found.id, is_banned);
                    });
  return fmt::format("{} is {}", name, is_banned ? "banned" : "no longer banned");
}

std::string set_role(const store::Location& location, const std::string& player, store::Role role) {
  constexpr std::array actions{"revoke", "make_moderator", "make_admin"};
  constexpr std::array outcomes{"not on the staff", "a moderator", "an admin, and can open /admin"};
  const auto rank = static_cast<std::size_t>(role);
  const std::string name = change_player(
      location, player, actions.at(rank), [&](store::Sql& sql, const store::PlayerRecord& found) {
        if (!found.has_account())
          throw std::runtime_error("that player is a guest, and must register first.");
        server::AccountTable::set_role(sql, found.id, role);
      });
  return fmt::format("{} is {}", name, outcomes.at(rank));
}

}  // namespace taflhall
