#include "server/hall/matchmaker.hpp"

#include <fmt/format.h>

#include "core/variants/variants.hpp"
#include "server/hall/appends.hpp"
#include "server/hall/plan_game.hpp"
#include "server/hall/replies.hpp"
#include "server/hall/secrets.hpp"

namespace taflhall::hall {

void Matchmaker::handle(const Call& call, const protocol::Seek& seek) {
  seekers_.push_back({call, {.variant = seek.variant, .clock = seek.clock, .rated = seek.rated}});
  if (seekers_.size() == 1) serve_first();
}

void Matchmaker::serve_first() {
  const Seeker& seeker = seekers_.front();
  const Call call{
      seeker.call.session, {}, [this](const protocol::Event& reply) { finish_first(reply); }};
  const auto wanted = plan_game(seeker.create, *call.session->player());
  if (!wanted) return call.reply(wanted.error());
  if (!call.session->is_open()) return call.reply(protocol::Ok{});  // nobody is left to play it

  const std::string pool = pool_of(wanted->variant, wanted->clock, wanted->rated.has_value());
  services_.store.games.waiting_in(
      pool, max_candidates,
      when_stored(call, [this, call, pool](const auto& waiting) { choose(call, pool, waiting); }));
}

void Matchmaker::finish_first(const protocol::Event& reply) {
  const auto* error = std::get_if<protocol::Error>(&reply);
  const bool was_beaten = error != nullptr && error->code == ErrorCode::game_full;
  if (was_beaten && ++seekers_.front().tries <= max_tries) return serve_first();
  seekers_.front().call.reply(reply);
  services_.post([this] {
    seekers_.pop_front();
    if (!seekers_.empty()) serve_first();
  });
}

void Matchmaker::choose(const Call& call, const std::string& pool,
                        const store::GameIndex::Pool& waiting) {
  Roster::Ids hosts;
  for (const auto& game : waiting.games) hosts.push_back(game.player);
  roster_.find_online(
      hosts, when_stored(call, [this, call, pool, waiting](const auto& online) {
        const protocol::Create& create = seekers_.front().create;
        const bool needs_presence = !(create.clock && create.clock->index() == 1);
        const std::string& own_id = call.session->player()->id;
        const auto& games = waiting.games;
        auto match = std::ranges::find_if(games, [&](const auto& game) {
          return game.player != own_id && (!needs_presence || online.contains(game.player));
        });
        if (match == games.end())
          match = std::ranges::find(games, own_id, &store::GameIndex::Waiting::player);

        // One who keeps being beaten to a seat, or whose rules no pool holds, waits in a game of
        // their own.
        if (seekers_.front().tries == max_tries || pool.starts_with(core::custom_id))
          return desk_.handle(call, create);
        if (match != games.end()) return desk_.handle(call, protocol::Join{match->game});
        desk_.create_as(call, create,
                        derived_id(services_.store.database.secret(), "seek",
                                   fmt::format("{} {}", pool, waiting.round)));
      }));
}

}  // namespace taflhall::hall
