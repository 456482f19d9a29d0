#include "server/hall/door.hpp"

#include <fmt/format.h>

#include "server/hall/log_json.hpp"
#include "server/hall/replies.hpp"
#include "server/hall/secrets.hpp"
#include "server/hall/variant_views.hpp"
#include "text/text.hpp"

namespace taflhall::hall {

void Door::handle(const Call& call, const protocol::Hello& hello) {
  if (hello.protocol != protocol::version) {
    return call.refuse(ErrorCode::unsupported_protocol,
                       fmt::format("This server speaks protocol {}.", protocol::version));
  }
  if (call.session->player())
    return call.refuse(ErrorCode::bad_request, "This connection has already said hello.");
  if (hello.token) return readmit(call, *hello.token, hello.bot.value_or(false));
  if (hello.name) return admit_guest(call, *hello.name, hello.bot.value_or(false));
  call.refuse(ErrorCode::bad_request,
              R"(Give a "name" to come as a new guest, or your "token" to return.)");
}

void Door::handle(const Call& call, const protocol::Rename& rename) {
  if (call.session->player()->registered)
    return call.refuse(ErrorCode::bad_request, "An account's name cannot be changed.");
  const auto name = text::clean_name(rename.name);
  if (!name) return call.refuse(ErrorCode::bad_request, name.error());
  const store::PlayerRecord guest{.id = call.session->player()->id,
                                  .name = *name,
                                  .name_key = text::name_key(*name),
                                  .is_bot = call.session->player()->bot.has_value()};
  services_.store.players.rename(guest, when_stored(call, [this, call, guest](bool renamed) {
                                   if (!renamed) return call.reply(name_taken());
                                   call.reply(protocol::Ok{});
                                   spread_name(player_view(guest));
                                 }));
}

void Door::handle(const Call& call, const protocol::GetGames& /*request*/) {
  auto& games = services_.store.games;
  const std::string& id = call.session->player()->id;
  games.challenges_to(id, max_challenges_listed,
                      when_stored(call, [this, call, &games, id](const auto& challenges) {
                        games.unfinished_games_of(
                            id, quota::unfinished_games_by_player,
                            when_stored(call, [this, call, challenges](auto cards) {
                              cards.insert(cards.begin(), challenges.begin(), challenges.end());
                              rooms_.add_boards(parse_cards(cards), [call](Rooms::Cards drawn) {
                                call.reply(protocol::Games{std::move(drawn)});
                              });
                            }));
                      }));
}

/// Finished games keep the name that they were played under.
void Door::spread_name(const protocol::Player& player) {
  for (Session* session : roster_.sessions_of(player.id)) session->set_player(player);
  submit_to_own_games(player.id, command::Rename{player});
}

void Door::submit_to_own_games(const std::string& player_id, const Command& command) {
  services_.store.games.unfinished_games_of(
      player_id, quota::unfinished_games_by_player, [this, command](const auto& cards) {
        if (!cards) return;
        for (const auto& card : parse_cards(*cards))
          rooms_.submit(card.game, command, [](const auto& /*room*/) {});
      });
}

void Door::admit_guest(const Call& call, std::string_view name, bool is_bot) {
  const auto cleaned = text::clean_name(name);
  if (!cleaned) return call.refuse(ErrorCode::bad_request, cleaned.error());
  if (services_.settings.has_quotas &&
      !new_guests_.spend(call.session->address(), services_.now())) {
    return call.refuse(
        ErrorCode::rate_limited,
        "Too many new guests from your address. Wait a minute, or return with a token.");
  }
  const store::PlayerRecord guest{.id = random_id(),
                                  .name = *cleaned,
                                  .name_key = text::name_key(*cleaned),
                                  .created_ms = to_ms(services_.now()),
                                  .is_bot = is_bot};
  const std::string token = random_token();
  services_.store.players.add_guest(
      guest, hash_token(token), when_stored(call, [this, call, guest, token](bool added) {
        added ? welcome(call, player_view(guest), token, {}) : call.reply(name_taken());
      }));
}

void Door::readmit(const Call& call, const std::string& token, bool is_bot) {
  services_.store.players.find_by_token(
      hash_token(token), when_stored(call, [this, call, token, is_bot](const auto& found) {
        if (!found)
          return call.refuse(
              ErrorCode::bad_token,
              "This server does not know that token. Say hello with a name instead.");
        if (found->is_banned) return call.reply(banned());
        if (is_bot && !found->is_bot)
          return call.refuse(ErrorCode::bad_request,
                             "That token is a person's. A bot needs a name of its own.");
        // At most once a day, so that reconnecting seldom costs a write.
        if (found->idle_since_ms &&
            has_passed(std::chrono::days(1), Time(Duration(*found->idle_since_ms)),
                       services_.now())) {
          services_.store.players.note_visit(found->id, to_ms(services_.now()));
        }
        services_.store.games.unfinished_games_of(
            found->id, quota::unfinished_games_by_player,
            when_stored(call, [this, call, player = player_view(*found), token](const auto& cards) {
              welcome(call, player, token, parse_cards(cards));
            }));
      }));
}

void Door::welcome(const Call& call, protocol::Player player, std::string token,
                   const Rooms::Cards& games) {
  call.session->sign_in(player, hash_token(token));
  if (call.session->is_open()) roster_.add(*call.session);
  protocol::Welcome reply{std::move(player),
                          std::move(token),
                          preset_views(),
                          {},
                          services_.settings.is_loopback,
                          services_.settings.has_chat};
  for (const auto& card : games) reply.games.push_back(card.game);
  call.reply(std::move(reply));
}

}  // namespace taflhall::hall
