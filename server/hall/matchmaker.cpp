#include "server/hall/matchmaker.hpp"

#include "server/hall/appends.hpp"
#include "server/hall/plan_game.hpp"
#include "server/hall/replies.hpp"

namespace taflhall::hall {

void Matchmaker::handle(const Call& call, const protocol::Seek& seek) {
  seeks_.emplace_back(
      call, protocol::Create{.variant = seek.variant, .clock = seek.clock, .rated = seek.rated});
  if (seeks_.size() == 1) serve_first();
}

void Matchmaker::serve_first() {
  Call call = seeks_.front().first;
  const protocol::Create create = seeks_.front().second;
  call.after_reply = [this] {
    services_.post([this] {
      seeks_.pop_front();
      if (!seeks_.empty()) serve_first();
    });
  };
  const auto wanted = plan_game(create, *call.session->player());
  if (!wanted) return call.reply(wanted.error());
  if (!call.session->is_open()) return call.reply(protocol::Ok{});  // nobody is left to play it

  const bool needs_presence = !(create.clock && create.clock->per_move_ms);
  services_.store.games.waiting_in(
      pool_of(wanted->variant, wanted->clock, wanted->rated.has_value()), max_candidates,
      when_stored(call, [this, call, create,
                         needs_presence](const std::vector<store::GameIndex::Waiting>& games) {
        const std::string& own_id = call.session->player()->id;
        auto match = std::ranges::find_if(games, [&](const auto& game) {
          return game.player != own_id &&
                 (!needs_presence || !roster_.sessions_of(game.player).empty());
        });
        if (match == games.end())
          match = std::ranges::find(games, own_id, &store::GameIndex::Waiting::player);
        match == games.end() ? desk_.handle(call, create)
                             : desk_.handle(call, protocol::Join{match->game});
      }));
}

}  // namespace taflhall::hall
