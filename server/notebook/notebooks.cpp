#include "server/notebook/notebooks.hpp"

#include <algorithm>

#include "server/accounts/departures.hpp"
#include "server/notebook/notebook_tables.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server {
namespace {

using store::Players;

void check_notes(const std::string& text) {
  const auto begins_character = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
  if (std::ranges::count_if(text, begins_character) > Notebooks::max_notes_length)
    throw Refusal(ErrorCode::bad_request,
                  {"error.notes_too_long", {{"most", Notebooks::max_notes_length}}});
  // PostgreSQL cannot store one.
  if (text.find('\0') != std::string::npos)
    throw Refusal(ErrorCode::bad_request, {"error.notes_not_text"});
}

void check_size(const Plan::Lines& lines) {
  const auto is_long = [](const Plan::Line& line) { return line.size() > Plan::max_moves_a_line; };
  if (lines.size() > Plan::max_lines || std::ranges::any_of(lines, is_long))
    throw Refusal(
        ErrorCode::bad_request,
        {"error.plan_too_large", {{"lines", Plan::max_lines}, {"moves", Plan::max_moves_a_line}}});
}

/// What a transaction found that was to write for a player.
struct Written {
  Players::Standing standing{};
  bool is_stale = false;
};

/// False if it was stale.
bool went_through(const Written& written) {
  if (const auto objection = objection_to(written.standing))
    throw Refusal(objection->code, objection->why);
  return !written.is_stale;
}

}  // namespace

Notebooks::Notebooks(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {
  services.operations.add(this, &Notebooks::notebook);
  services.operations.add(this, &Notebooks::write_notes);
  services.operations.add(this, &Notebooks::plan_moves);
  services.store.players.on_close.listen(notebook_tables::erase_player);
}

Task<protocol::Notebook> Notebooks::notebook(const Actor& actor,
                                             const protocol::GetNotebook& request) {
  if (!is_well_formed_id(request.game)) throw Refusal(no_such_game().value());
  co_return co_await show(actor, request.game);
}

Task<protocol::Notebook> Notebooks::write_notes(const Actor& actor,
                                                const protocol::WriteNotes& request) {
  check_notes(request.text);
  write_quota_.spend(actor.player.id);
  co_await own_game(actor, request.game);
  const auto write = [request, player = actor.player.id](store::Sql& sql) -> Written {
    const auto standing = Players::standing_of(sql, player);
    const auto before = notebook_tables::notes_of(sql, request.game, player);
    // So a request may be sent again when its reply was lost.
    if (standing != Players::Standing::good || before.text == request.text) return {standing};
    if (request.revision.value_or(before.revision) != before.revision) return {standing, true};
    notebook_tables::put_notes(sql, request.game, player, {request.text, before.revision + 1});
    return {standing};
  };
  const Written written = co_await services_.store.database.write(write);
  if (!went_through(written)) throw Refusal(ErrorCode::stale_notes, {"error.stale_notes"});
  co_return co_await show(actor, request.game);
}

Task<protocol::Notebook> Notebooks::plan_moves(const Actor& actor,
                                               const protocol::PlanMoves& request) {
  constexpr int max_tries = 4;
  check_size(request.lines);
  write_quota_.spend(actor.player.id);
  for (int tries = 0; tries < max_tries; ++tries) {
    const bool is_stored = co_await try_to_plan(actor, request);
    if (is_stored) co_return co_await show(actor, request.game);
  }
  throw Refusal(ErrorCode::unavailable, {"error.game_busy"});
}

/// The pointer is good until the caller next waits.
Task<const GameState*> Notebooks::own_game(const Actor& actor, const std::string& game) {
  const Room* room = co_await rooms_.load(game, actor);
  const GameState& state = room->state();
  if (!state.side_of(actor.player.id)) throw Refusal(not_a_player().value());
  if (!state.clock || state.clock->is_live())
    throw Refusal(ErrorCode::bad_request, {"error.notebook_needs_correspondence"});
  if (state.empty_seat()) throw Refusal(ErrorCode::not_playing, {"error.not_started"});
  co_return &state;
}

/// False if the game changed meanwhile. A plan is stored only at the head of the log, so the feed
/// tells of the move that it answers only after it is there to be found.
Task<bool> Notebooks::try_to_plan(const Actor& actor, const protocol::PlanMoves& request) {
  const GameState* state = co_await own_game(actor, request.game);
  const core::Side side = state->side_of(actor.player.id).value();
  if (state->outcome) throw Refusal(ErrorCode::not_playing, {"error.game_over"});
  if (request.ply != state->game->ply() || request.epoch.value_or(state->epoch) != state->epoch)
    throw Refusal(ErrorCode::stale_ply, {"error.plan_is_late"});
  if (state->game->position().turn == side)
    throw Refusal(ErrorCode::bad_request, {"error.plan_on_own_turn"});

  Plan plan{request.game, actor.player.id, state->epoch, request.ply};
  const store::event_table::Cursor head{request.game, state->seq, 1};
  core::Game game = *state->game;
  const std::size_t most_moves = request.lines.size() * (game.ply() + Plan::max_moves_a_line);
  const auto check = [&] { return require(check_lines(std::move(game), side, request.lines)); };
  plan.lines = co_await services_.work.run_if_long(most_moves, actor.address, check);

  const auto write = [plan, head](store::Sql& sql) {
    const Written written{Players::standing_of(sql, plan.player),
                          !store::event_table::read(sql, {&head, 1}).at(0).empty()};
    if (written.standing == Players::Standing::good && !written.is_stale)
      notebook_tables::put_plan(sql, plan);
    return written;
  };
  const Written written = co_await services_.store.database.write(write);
  co_return went_through(written);
}

/// The game is read last, so that it is no older than the plan.
Task<protocol::Notebook> Notebooks::show(const Actor& actor, const std::string& game) {
  const auto read = [game, player = actor.player.id](store::Sql& sql) {
    return std::pair(notebook_tables::notes_of(sql, game, player),
                     notebook_tables::plans_in(sql, game));
  };
  const auto stored = co_await services_.store.database.read(read);
  const GameState* state = co_await own_game(actor, game);
  protocol::Notebook view{game, stored.first.text, stored.first.revision, state->game->ply()};
  for (const Plan& plan : stored.second) {
    if (plan.player == actor.player.id) view.lines = lines_left(plan, RecentPlay(*state));
  }
  co_return view;
}

}  // namespace taflhall::server
