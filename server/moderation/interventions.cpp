#include "server/moderation/interventions.hpp"

#include "server/game/views/values.hpp"
#include "server/moderation/chat_place.hpp"

namespace taflhall::server {

Interventions::Interventions(Services& services, Rooms& rooms)
    : services_(services), rooms_(rooms) {
  services.operations.add(this, &Interventions::remove_line);
  services.operations.add(this, &Interventions::end_game);
}

Task<protocol::Ok> Interventions::remove_line(const Actor& actor,
                                              const protocol::RemoveLine& request) {
  const ChatPlace place = ChatPlace::in(request);
  const auto remove = [place,
                       number = request.line](const Officer& officer) -> Permitted<std::int64_t> {
    const auto line = store::Chat::select(officer.sql, place.id(), number);
    if (!line || !place.exists(officer.sql)) return 0;
    officer.log(
        {"remove_line", {line->player_id, line->name}, place.game, place.tournament, line->text});
    return store::Chat::remove(officer.sql, place.venue(), place.id(), number);
  };
  const std::int64_t latest =
      co_await staff_.write(actor.player.id, store::Role::moderator, remove);
  after_reply(actor, [this, id = place.id(), latest] {
    if (Room* room = rooms_.find(id)) room->note_stored(0, latest);
    services_.store.database.on_hint({store::Hint::Kind::room, id});
  });
  co_return {};
}

Task<protocol::Ok> Interventions::end_game(const Actor& actor, const protocol::EndGame& request) {
  constexpr std::size_t longest_ruling = 140;
  const std::string reason = clean_remark(request.reason, longest_ruling);
  const store::PlayerRecord self = co_await staff_.check(actor.player.id, store::Role::moderator);
  const Room* room = co_await rooms_.load(request.game, actor);
  if (room->state().outcome) co_return {};
  const auto has_stake = [id = self.id, is_seated = room->state().side_of(self.id).has_value(),
                          fixture = room->state().fixture](store::Sql& sql) {
    return is_seated ||
           (fixture && !sql.query("SELECT 1 FROM tournament_players "
                                  "WHERE player = ?1 AND tournament = ?2 AND role = 'entrant'",
                                  {id, fixture->tournament})
                            .empty());
  };
  const bool is_own = co_await services_.store.database.read(has_stake);
  if (is_own) throw Refusal(ErrorCode::forbidden, {"error.end_own_game"});
  // Logged first, so that no crash leaves a game ended by nobody.
  const staff_log::Act act{.action = "end_game", .game = request.game, .detail = reason};
  co_await staff_.log(self, act);
  command::Overrule overrule{stored::ended({std::nullopt, core::Reason::aborted})};
  overrule.ending.ruling = unless_empty(reason);
  co_await rooms_.submit(request.game, overrule);
  co_return {};
}

}  // namespace taflhall::server
