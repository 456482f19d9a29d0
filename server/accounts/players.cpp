#include "server/accounts/players.hpp"

#include "server/game/views/values.hpp"
#include "text/text.hpp"

namespace taflhall::server {

protocol::Player player_view(const store::PlayerRecord& record) {
  return {record.id, record.name, flag(record.has_account()), std::nullopt, flag(record.is_bot)};
}

Task<store::PlayerRecord> find_player(const Services& services, const std::string& id_or_name) {
  auto found = co_await services.store.players.find(id_or_name);
  if (!found)
    throw Refusal(ErrorCode::no_such_player,
                  {"error.no_such_player", {{"name", text::shortened(id_or_name)}}});
  co_return std::move(*found);
}

Refusal name_taken() { return {ErrorCode::name_taken, {"error.name_taken"}}; }

Refusal banned() { return {ErrorCode::banned, {"error.banned"}}; }

}  // namespace taflhall::server
