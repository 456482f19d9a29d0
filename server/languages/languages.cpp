#include "server/languages/languages.hpp"

namespace taflhall::server {

Languages::Languages(Services& services)
    : database_(services.store.database),
      changes_(services, changes_by_player, {"error.too_many_changes"}) {
  services.operations.add(this, &Languages::set);
  services.store.players.on_close.listen([](store::Sql& sql, const std::string& player) {
    sql.perform("UPDATE players SET language = '', language_chosen = 0 WHERE id = ?1", {player});
  });
}

Task<protocol::Ok> Languages::set(const Actor& actor, const protocol::SetLanguage& request) {
  const auto language = words::language_tag(request.language);
  if (!language) throw Refusal(ErrorCode::bad_request, {"error.bad_language"});
  changes_.spend(actor.player.id);
  const auto keep = [player = actor.player.id, tag = *language,
                     is_chosen = !request.automatic.value_or(false)](store::Sql& sql) {
    sql.perform(
        "UPDATE players SET language = ?2, language_chosen = ?3 "
        "WHERE id = ?1 AND coalesce(password, 'guest') <> ''",
        {player, tag, is_chosen ? 1 : 0});
  };
  co_await database_.write(keep);
  co_return {};
}

}  // namespace taflhall::server
