#include "server/hall/views.hpp"

#include "core/notation/notation.hpp"
#include "core/variants/variants.hpp"
#include "protocol/json.hpp"
#include "server/hall/offers.hpp"
#include "server/hall/setup.hpp"
#include "server/hall/variant_views.hpp"

namespace taflhall::hall {
namespace {

protocol::Seats seats_view(const RoomState& room) {
  protocol::Seats seats;
  for (const core::Side side : core::both_sides)
    seats[side_name(side, room.game->profile())] = room.seats[side];
  return seats;
}

std::optional<protocol::Result> result_view(const RoomState& room) {
  if (!room.outcome) return std::nullopt;
  protocol::Result result{.reason = std::string(core::to_text(room.outcome->reason))};
  if (room.outcome->winner) result.winner = side_name(*room.outcome->winner, room.game->profile());
  return result;
}

std::optional<protocol::PlayedMove> last_move_view(const core::Game& game) {
  if (game.history().empty()) return std::nullopt;
  return move_view(game.history().back(), game.profile());
}

/// Nullopt if the game is played by a preset as it is today, which every client knows.
std::optional<protocol::Variant> custom_view(const core::Game& game) {
  if (core::find_preset(game.profile().id).get() == &game.rules()) return std::nullopt;
  return variant_view(game.rules());
}

protocol::Clock clock_view(const RoomState& room, PlayTime now) {
  const core::Profile& profile = room.game->profile();
  const auto running = room.running_clock();
  protocol::Clock view{room.clock->control()};
  for (const core::Side side : core::both_sides) {
    view.remaining_ms[side_name(side, profile)] =
        (side == running ? room.clock->left(side, now) : room.clock->banked(side)).count();
  }
  if (running) view.running = side_name(*running, profile);
  if (const auto deadline = room.deadline(); deadline && !running)
    view.abort_ms = std::max(*deadline - now, Duration::zero()).count();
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
void add_club_fields(protocol::State& view, const RoomState& room, PlayTime now) {
  const core::Profile& profile = room.game->profile();
  if (room.clock) view.clock = clock_view(room, now);
  if (room.is_rated) view.rated = true;
  if (room.open_challenge()) view.invited = room.invited;
  if (room.series) view.series = series_after(room);
  view.rematch = room.rematch;
  if (room.rating_change) {
    auto& change = view.rating_change.emplace();
    for (const core::Side side : core::both_sides)
      change[side_name(side, profile)] = (*room.rating_change)[side];
  }
  for (const auto what :
       {protocol::Proposal::draw, protocol::Proposal::takeback, protocol::Proposal::rematch}) {
    const auto side = room.offer(what).by;
    if (!side) continue;
    if (!view.offers) view.offers.emplace();
    view.offers->emplace(protocol::to_text(what), side_name(*side, profile));
  }
}

}  // namespace

protocol::State state_view(const RoomState& room, PlayTime now) {
  const core::Game& game = *room.game;
  protocol::Setup setup = to_setup(game.position(), game.profile());
  protocol::State view{
      .game = room.id,
      .seq = room.seq,
      .variant = game.profile().id,
      .status = room.status(),
      .ply = game.ply(),
      .epoch = room.epoch,
      .turn = std::move(setup.turn),
      .position = std::move(setup.position),
      .hand = std::move(setup.hand),
      .last = last_move_view(game),
      .players = seats_view(room),
      .result = result_view(room),
  };
  if (room.outcome) view.verdict = words::english(core::verdict(*room.outcome, game.profile()));
  add_club_fields(view, room, now);
  return view;
}

void add_history(protocol::State& view, const RoomState& room) {
  const core::Game& game = *room.game;
  view.is_private = room.is_private;
  if (room.imported_date) view.imported = true;
  view.custom = custom_view(game);
  view.start = to_setup(game.start(), game.profile());
  auto& history = view.history.emplace();
  for (const core::Ply& ply : game.history()) history.push_back(move_view(ply, game.profile()));
}

void add_legal_moves(protocol::State& view, const RoomState& room) {
  const core::Game& game = *room.game;
  const core::MoveList moves = game.legal_moves();
  auto& legal = view.legal.emplace();
  legal.reserve(moves.size());
  for (const core::Move move : moves) legal.push_back(core::to_text(move));
  if (!game.profile().family.has_fatal_moves) return;
  auto& fatal = view.fatal.emplace();
  for (const core::Move move : fatal_among(moves, game)) fatal.push_back(core::to_text(move));
}

std::string with_legal_moves(std::string_view frame, const RoomState& room) {
  const core::Game& game = *room.game;
  const core::MoveList moves = game.legal_moves();
  std::string extended;
  extended.reserve(frame.size() + (moves.size() + 2) * (core::max_move_length + 3));
  extended = frame;
  append_moves(extended, "legal", moves);
  if (game.profile().family.has_fatal_moves)
    append_moves(extended, "fatal", fatal_among(moves, game));
  return extended;
}

protocol::Joined joined_view(const RoomState& room, std::string_view player_id) {
  const auto side = room.side_of(player_id);
  return {room.id, side ? std::optional(side_name(*side, room.game->profile())) : std::nullopt};
}

protocol::GameCard card_view(const RoomState& room) {
  return {
      .game = room.id,
      .variant = room.game->profile().id,
      .status = room.status(),
      .is_private = room.is_private,
      .players = seats_view(room),
      .created_ms = room.created_ms,
      .result = result_view(room),
      .custom = custom_view(*room.game),
      .clock = room.clock ? std::optional(room.clock->control()) : std::nullopt,
      .rated = flag(room.is_rated),
      .invited = room.open_challenge() ? room.invited : std::nullopt,
  };
}

protocol::Glimpse glimpse_view(const RoomState& room) {
  const core::Game& game = *room.game;
  protocol::Setup now = to_setup(game.position(), game.profile());
  return {std::move(now.position), std::move(now.turn), game.ply(), last_move_view(game)};
}

protocol::PlayedMove move_view(const core::Ply& ply, const core::Profile& profile) {
  protocol::PlayedMove view{side_name(ply.side, profile), core::to_text(ply.move)};
  for (const core::Square square : ply.captures) view.captures.push_back(core::to_text(square));
  return view;
}

}  // namespace taflhall::hall
