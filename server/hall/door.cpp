#include "server/hall/door.hpp"

#include <fmt/format.h>

#include "protocol/text.hpp"
#include "server/hall/log_json.hpp"
#include "server/hall/secrets.hpp"
#include "server/hall/variant_views.hpp"

namespace taflhall::hall {

void Door::handle(const Call& call, const protocol::Hello& hello) {
  if (hello.protocol != protocol::version) {
    return call.refuse(ErrorCode::unsupported_protocol,
                       fmt::format("This server speaks protocol {}.", protocol::version));
  }
  if (call.session->player())
    return call.refuse(ErrorCode::bad_request, "This connection has already said hello.");
  if (hello.token) return readmit(call, *hello.token);
  if (hello.name) return admit_guest(call, *hello.name);
  call.refuse(ErrorCode::bad_request,
              R"(Give a "name" to come as a new guest, or your "token" to return.)");
}

void Door::handle(const Call& call, const protocol::Rename& rename) {
  const auto name = protocol::clean_name(rename.name);
  if (!name) return call.refuse(ErrorCode::bad_request, name.error());
  const protocol::Player player{call.session->player()->id, *name};
  services_.store.players.rename(
      {player.id, player.name}, [this, call, player](const auto& renamed) {
        renamed ? spread_name(call, player) : call.reply(store_unavailable());
      });
}

void Door::handle(const Call& call, const protocol::GetGames& /*request*/) {
  with_own_games(call, call.session->player()->id, [this, call](Rooms::Cards games) {
    rooms_.add_boards(std::move(games), [call](Rooms::Cards drawn) {
      call.reply(protocol::Games{std::move(drawn)});
    });
  });
}

void Door::admit_guest(const Call& call, std::string_view name) {
  const auto cleaned = protocol::clean_name(name);
  if (!cleaned) return call.refuse(ErrorCode::bad_request, cleaned.error());
  if (services_.settings.has_quotas &&
      !new_guests_.spend(call.session->address(), services_.now())) {
    return call.refuse(
        ErrorCode::rate_limited,
        "Too many new guests from your address. Wait a minute, or return with a token.");
  }
  const protocol::Player player{random_id(), *cleaned};
  const std::string token = random_token();
  services_.store.players.add_guest(
      {player.id, player.name}, hash_token(token), to_ms(services_.now()),
      [this, call, player, token](const auto& added) {
        added ? welcome(call, player, token, {}) : call.reply(store_unavailable());
      });
}

void Door::readmit(const Call& call, const std::string& token) {
  services_.store.players.find_by_token(hash_token(token), [this, call, token](const auto& found) {
    if (!found) return call.reply(store_unavailable());
    if (!*found) {
      return call.refuse(ErrorCode::bad_token,
                         "This server does not know that token. Say hello with a name instead.");
    }
    const protocol::Player player{(*found)->id, (*found)->name};
    // At most once a day, so that reconnecting seldom costs a write.
    const auto idle_since = (*found)->idle_since_ms;
    if (idle_since &&
        has_passed(std::chrono::days(1), Time(Duration(*idle_since)), services_.now())) {
      services_.store.players.note_visit(player.id, to_ms(services_.now()));
    }
    with_own_games(call, player.id, [this, call, player, token](const Rooms::Cards& games) {
      welcome(call, player, token, games);
    });
  });
}

void Door::welcome(const Call& call, protocol::Player player, std::string token,
                   const Rooms::Cards& games) {
  call.session->set_player(player);
  if (call.session->is_open()) roster_.add(*call.session);
  protocol::Welcome reply{
      std::move(player), std::move(token), preset_views(), {}, services_.settings.is_loopback};
  for (const auto& card : games) reply.games.push_back(card.game);
  call.reply(std::move(reply));
}

void Door::with_own_games(const Call& call, const std::string& player_id,
                          std::function<void(Rooms::Cards)> then) {
  services_.store.games.unfinished_games_of(player_id, quota::unfinished_games_by_player,
                                            [call, then = std::move(then)](const auto& cards) {
                                              cards ? then(parse_cards(*cards))
                                                    : call.reply(store_unavailable());
                                            });
}

/// Finished games keep the name that they were played under.
void Door::spread_name(const Call& call, const protocol::Player& player) {
  for (Session* session : roster_.sessions_of(player.id)) session->set_player(player);
  with_own_games(call, player.id, [this, call, player](const Rooms::Cards& games) {
    call.reply(protocol::Ok{});
    for (const auto& card : games)
      rooms_.submit(card.game, command::Rename{player}, [](const auto& /*room*/) {});
  });
}

}  // namespace taflhall::hall
