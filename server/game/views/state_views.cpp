#include "server/game/views/state_views.hpp"

#include "core/notation/notation.hpp"
#include "server/disk_format/json.hpp"
#include "server/game/card.hpp"
#include "server/game/offers.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/variant_views.hpp"

namespace taflhall::server {
namespace {

protocol::Seats seats_view(const GameState& state) {
  protocol::Seats seats;
  for (const core::Side side : core::both_sides)
    seats[side_name(side, state.game->profile())] = view_of(state.seats[side]);
  return seats;
}

std::optional<protocol::Result> result_view(const GameState& state) {
  if (!state.outcome) return std::nullopt;
  protocol::Result result{.reason = std::string(core::to_text(state.outcome->reason))};
  if (state.outcome->winner)
    result.winner = side_name(*state.outcome->winner, state.game->profile());
  return result;
}

std::optional<protocol::PlayedMove> last_move_view(const core::Game& game) {
  if (game.history().empty()) return std::nullopt;
  return move_view(game.history().back(), game.profile());
}

template <class T>
void set_for_side(std::optional<protocol::BySide<T>>& field, const std::string& side, T value) {
  if (!field) field.emplace();
  (*field)[side] = value;
}

protocol::Clock clock_view(const GameState& state, PlayTime present, const Hold& hold) {
  const PlayTime now = present - state.time_held(hold, present);
  const core::Profile& profile = state.game->profile();
  const GameClock& clock = *state.clock;
  const auto running = state.running_clock();
  protocol::Clock view{view_of(clock.control())};
  for (const core::Side side : core::both_sides) {
    const std::string name = side_name(side, profile);
    const GameClock::Face face = side == running ? clock.face(side, now) : clock.face(side);
    view.remaining_ms[name] = face.time.count();
    if (face.periods > 0 || face.in_byoyomi) {
      set_for_side(view.periods_left, name, face.periods);
      set_for_side(view.in_byoyomi, name, face.in_byoyomi);
    }
    const Duration away = clock.vacation_left(side, present);
    if (away > Duration::zero() && !state.outcome)
      set_for_side(view.vacation_ms, name, away.count());
  }
  if (running) {
    view.running = side_name(*running, profile);
    if (const auto left = clock.left_of_cap(*running, now)) view.move_ms = left->count();
  } else if (state.deadline()) {
    const Duration left = clock.first_move_limit() - clock.used(state.game->position().turn, now);
    view.abort_ms = std::max(left, Duration::zero()).count();
  }
  if (state.is_held(hold) && present < hold.until) view.held_ms = (hold.until - present).count();
  return view;
}

/// Reopens the JSON object to add a list.
void append_moves(std::string& object, std::string_view name, const core::MoveList& moves) {
  object.pop_back();
  object.append(",\"").append(name).append("\":[");
  const std::size_t start = object.size();
  object.resize(start + moves.size() * (core::max_move_length + 3));
  char* end = object.data() + start;
  for (const core::Move move : moves) {
    *end = '"';
    end = core::write_text(move, end + 1);
    *end++ = '"';
    *end++ = ',';
  }
  object.resize(end - object.data() - (moves.empty() ? 0 : 1));
  object += "]}";
}

core::MoveList fatal_among(const core::MoveList& moves, const core::Game& game) {
  core::MoveList fatal;
  for (const core::Move move : moves) {
    if (game.rules().is_fatal(game.position(), move)) fatal.push_back(move);
  }
  return fatal;
}

/// The fields that most games do without.
void add_club_fields(protocol::State& view, const GameState& state) {
  const core::Profile& profile = state.game->profile();
  if (state.is_rated) view.rated = true;
  if (state.open_challenge()) view.invited = view_of(state.invited);
  if (state.series) view.series = view_of(series_after(state));
  view.rematch = state.rematch;
  view.ruling = state.ruling;
  view.local = flag(state.is_local);
  view.expires_ms = state.expires_ms();
  if (state.rating_change) {
    auto& change = view.rating_change.emplace();
    for (const core::Side side : core::both_sides)
      change[side_name(side, profile)] = (*state.rating_change)[side];
  }
  for (const auto what :
       {stored::Proposal::draw, stored::Proposal::takeback, stored::Proposal::rematch}) {
    if (state.offer(what).withdrawn_at_seq == state.seq) view.withdrawn = stored::to_text(what);
    const auto side = state.offer(what).by;
    if (!side) continue;
    if (!view.offers) view.offers.emplace();
    view.offers->emplace(stored::to_text(what), side_name(*side, profile));
  }
}

}  // namespace

protocol::State state_view(const GameState& state, PlayTime now, const Hold& hold) {
  const core::Game& game = *state.game;
  stored::Setup setup = to_setup(game.position(), game.profile());
  protocol::State view{
      .game = state.id,
      .seq = state.seq,
      .variant = game.profile().id,
      .status = view_of(state.status()),
      .ply = game.ply(),
      .epoch = state.epoch,
      .turn = std::move(setup.turn),
      .position = std::move(setup.position),
      .hand = std::move(setup.hand),
      .last = last_move_view(game),
      .players = seats_view(state),
      .result = result_view(state),
  };
  if (state.outcome) {
    words::Phrase verdict = core::verdict(*state.outcome, game.profile(), game.ply());
    view.verdict = words::english(verdict);
    view.verdict_key = std::move(verdict.key);
    view.verdict_args = std::move(verdict.args);
  }
  if (game.position().is_mid_turn() && !state.outcome)
    view.runner = core::to_text(game.position().runner);
  if (state.clock) view.clock = clock_view(state, now, hold);
  add_club_fields(view, state);
  return view;
}

void add_history(protocol::State& view, const GameState& state) {
  const core::Game& game = *state.game;
  view.is_private = state.is_private;
  view.tournament = view_of(state.fixture);
  if (state.imported_date) view.imported = true;
  if (!is_preset(game)) view.custom = variant_view(game.rules());
  view.start = view_of(to_setup(game.start(), game.profile()));
  auto& history = view.history.emplace();
  for (const core::Ply& ply : game.history()) history.push_back(move_view(ply, game.profile()));
}

void add_legal_moves(protocol::State& view, const GameState& state) {
  const core::Game& game = *state.game;
  const core::MoveList moves = game.legal_moves();
  auto& legal = view.legal.emplace();
  legal.reserve(moves.size());
  for (const core::Move move : moves) legal.push_back(core::to_text(move));
  if (!game.profile().family.has_fatal_moves) return;
  auto& fatal = view.fatal.emplace();
  for (const core::Move move : fatal_among(moves, game)) fatal.push_back(core::to_text(move));
}

std::string with_legal_moves(std::string_view frame, const GameState& state, std::string spare) {
  const core::Game& game = *state.game;
  const core::MoveList moves = game.legal_moves();
  std::string extended = std::move(spare);
  extended.reserve(frame.size() + (moves.size() + 2) * (core::max_move_length + 3));
  extended = frame;
  append_moves(extended, "legal", moves);
  if (game.profile().family.has_fatal_moves)
    append_moves(extended, "fatal", fatal_among(moves, game));
  return extended;
}

protocol::Joined joined_view(const GameState& state, std::string_view player_id) {
  const auto side = state.side_of(player_id);
  return {state.id, side ? std::optional(side_name(*side, state.game->profile())) : std::nullopt};
}

protocol::Glimpse glimpse_view(const GameState& state) {
  const core::Game& game = *state.game;
  stored::Setup now = to_setup(game.position(), game.profile());
  return {std::move(now.position), std::move(now.turn), game.ply(), last_move_view(game)};
}

protocol::PlayedMove move_view(const core::Ply& ply, const core::Profile& profile) {
  protocol::PlayedMove view{side_name(ply.side, profile), core::to_text(ply.move)};
  for (const core::Square square : ply.captures) view.captures.push_back(core::to_text(square));
  view.continues = flag(ply.continues);
  return view;
}

}  // namespace taflhall::server
