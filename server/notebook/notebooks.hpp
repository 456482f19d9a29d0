#pragma once

#include "server/notebook/plan.hpp"
#include "server/rooms/rooms.hpp"
#include "server/services/quota.hpp"

namespace taflhall::server {

/// What a player keeps to themselves about a correspondence game: notes, and a plan for
/// ConditionalMoves to play. None of it is in the log, so nothing that shows a game can show it.
class Notebooks {
 public:
  static constexpr std::int64_t max_notes_length = 10'000;

  Notebooks(Services& services, Rooms& rooms);

  Task<protocol::Notebook> notebook(const Actor& actor, const protocol::GetNotebook& request);
  Task<protocol::Notebook> write_notes(const Actor& actor, const protocol::WriteNotes& request);
  Task<protocol::Notebook> plan_moves(const Actor& actor, const protocol::PlanMoves& request);

 private:
  Task<const GameState*> own_game(const Actor& actor, const std::string& game);
  Task<bool> try_to_plan(const Actor& actor, const protocol::PlanMoves& request);
  Task<protocol::Notebook> show(const Actor& actor, const std::string& game);

  Services& services_;
  Rooms& rooms_;
  Quota write_quota_{services_, {120, std::chrono::milliseconds(500)}, {"error.too_many_saves"}};
};

}  // namespace taflhall::server
