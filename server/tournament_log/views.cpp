#include "server/tournament_log/views.hpp"

#include <algorithm>

#include "core/pairing/knockout.hpp"
#include "core/pairing/rounds.hpp"
#include "core/pairing/standings.hpp"
#include "core/variants/variants.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/values.hpp"
#include "server/game/views/variant_views.hpp"
#include "server/tournament_log/entries.hpp"
#include "server/tournament_log/listing.hpp"
#include "server/tournament_log/terms.hpp"

namespace taflhall::server::tournament {
namespace {

double points_in(int halves) { return halves / 2.0; }

protocol::TournamentStatus status_view(Status status) {
  if (status == Status::open) return protocol::TournamentStatus::open;
  return status == Status::playing ? protocol::TournamentStatus::playing
                                   : protocol::TournamentStatus::over;
}

protocol::TournamentFormat format_view(logged::Format format) {
  if (format == logged::Format::swiss) return protocol::TournamentFormat::swiss;
  return format == logged::Format::knockout ? protocol::TournamentFormat::knockout
                                            : protocol::TournamentFormat::round_robin;
}

protocol::TournamentEntry admission_view(logged::Admission admission) {
  if (admission == logged::Admission::open) return protocol::TournamentEntry::open;
  return admission == logged::Admission::link ? protocol::TournamentEntry::link
                                              : protocol::TournamentEntry::invitation;
}

const char* name_of(pairing::Criterion criterion) {
  switch (criterion) {
    case pairing::Criterion::buchholz: return "buchholz";
    case pairing::Criterion::head_to_head: return "head_to_head";
    case pairing::Criterion::sonneborn_berger: return "sonneborn_berger";
    case pairing::Criterion::shortest_win: return "shortest_win";
    case pairing::Criterion::seed: break;
  }
  return "seed";
}

const char* name_of(pairing::WonBy way) {
  switch (way) {
    case pairing::WonBy::shortest_win: return "shortest_win";
    case pairing::WonBy::seed: return "seed";
    case pairing::WonBy::bye: return "bye";
    case pairing::WonBy::withdrawal: return "withdrawal";
    case pairing::WonBy::points: break;
  }
  return "points";
}

/// A tournament begins with the fields of its card.
template <class View>
View head_of(const logged::Card& card) {
  const logged::Created& terms = card.terms;
  View view{.tournament = card.id,
            .name = terms.name,
            .status = status_view(card.status),
            .format = format_view(terms.format),
            .variant = terms.variant,
            .clock = view_of(terms.clock),
            .rated = terms.is_rated,
            .entry = admission_view(terms.admission),
            .over_the_board = flag(terms.is_over_the_board),
            .organiser = view_of(terms.organiser),
            .created_ms = card.created_ms,
            .starts_ms = card.started_ms ? card.started_ms : terms.starts_ms,
            .ended_ms = card.ended_ms,
            .entrants = card.entrants,
            .round = card.round,
            .rounds = card.rounds};
  const auto rules = core::parse_rules(terms.variant, terms.rules);
  if (rules && *rules != core::find_preset(terms.variant)) view.custom = variant_view(**rules);
  if (card.cancelled) view.cancelled = to_text(*card.cancelled);
  if (!card.winners.empty()) view.winners.emplace();
  for (const stored::Player& winner : card.winners) view.winners->push_back(view_of(winner));
  return view;
}

std::vector<protocol::Placing> placings_of(const std::vector<pairing::Standing>& rows,
                                           const State& state) {
  std::vector<protocol::Placing> placings;
  for (const pairing::Standing& row : rows) {
    const Entrant& entrant = state.entrants[row.entrant];
    protocol::Placing placing{.rank = row.rank,
                              .player = view_of(entrant.player),
                              .points = points_in(row.halves),
                              .played = row.played,
                              .seed = row.entrant + 1,
                              .buchholz = row.buchholz,
                              .sonneborn_berger = row.sonneborn_berger,
                              .shortest_win = row.shortest_win,
                              .advances = flag(row.advances)};
    if (entrant.withdrawal) placing.withdrawn = to_text(*entrant.withdrawal);
    if (const auto& tie = row.tie_break)
      placing.tie_break = {name_of(tie->by), tie->own, tie->next};
    placings.push_back(std::move(placing));
  }
  return placings;
}

/// In the order in which they would be seeded.
std::vector<protocol::Placing> entry_list(const State& state) {
  std::vector<protocol::Placing> placings;
  placings.reserve(state.entrants.size());
  for (const Entrant& entrant : state.entrants)
    placings.push_back({.player = view_of(entrant.player)});
  std::ranges::stable_sort(placings, std::greater(),
                           [](const auto& placing) { return placing.player.rating; });
  std::int64_t rank = 0;
  for (protocol::Placing& placing : placings) placing.rank = ++rank;
  return placings;
}

protocol::Leg leg_view(const State& state, LegId leg) {
  const Board& board = state.board(leg);
  protocol::Leg view{.ruling = board.ruling};
  if (board.has_game()) view.game = board.game;
  if (const auto& score = state.score(leg)) {
    view.points = std::vector{points_in(score->halves[0]), points_in(score->halves[1])};
    if (score->moves > 0) view.moves = score->moves;
    view.forfeit = flag(score->is_forfeit);
  }
  return view;
}

protocol::Pairing pairing_view(const State& state, int number, bool has_groups) {
  const pairing::Pairing& pair = state.competition.pairings[number];
  protocol::Pairing view{.number = number, .round = pair.round, .decider = flag(pair.is_decider)};
  if (has_groups) view.group = pair.group;
  view.players.push_back(state.entrants[pair.first].player.id);
  if (!pair.second) return view;
  view.players.push_back(state.entrants[*pair.second].player.id);
  view.legs = {leg_view(state, {number, 0}), leg_view(state, {number, 1})};
  return view;
}

/// All of it every time, since a withdrawal can decide a match without touching its games.
std::vector<protocol::Pairing> bracket_view(const State& state) {
  std::vector<protocol::Pairing> views;
  for (const auto& result : pairing::match_results(state.competition)) {
    const auto number = static_cast<int>(views.size());
    protocol::Pairing& view = views.emplace_back(pairing_view(state, number, /*has_groups=*/false));
    view.slot = state.competition.pairings[number].slot;
    if (!result) continue;
    view.winner = state.entrants[result->winner].player.id;
    view.won_by = name_of(result->by);
  }
  return views;
}

std::vector<protocol::Pairing> pairings_since(const State& state, std::int64_t seq,
                                              bool has_groups) {
  if (state.terms.format == logged::Format::knockout) return bracket_view(state);
  std::vector<protocol::Pairing> views;
  for (int number = 0; number < std::ssize(state.boards); ++number) {
    if (state.boards[number].changed_at_seq > seq)
      views.push_back(pairing_view(state, number, has_groups));
  }
  return views;
}

void add_groups(protocol::Tournament& view, const State& state) {
  const int groups =
      state.started_ms ? pairing::group_count(state.competition) : state.terms.groups.value_or(1);
  if (!state.terms.groups || groups == 1) return;
  view.groups = groups;
  view.advancing = state.terms.advancing;
  if (!state.started_ms) return;
  auto& tables = view.tables.emplace();
  for (const pairing::Table& table : pairing::group_tables(state.competition))
    tables.push_back({table.group, placings_of(table.rows, state)});
}

}  // namespace

protocol::TournamentCard card_view(const logged::Card& card) {
  return head_of<protocol::TournamentCard>(card);
}

protocol::Tournament whole_view(const State& state) { return view_since(state, 0); }

protocol::Tournament view_since(const State& state, std::int64_t seq) {
  auto view = head_of<protocol::Tournament>(card_of(state));
  view.seq = state.seq;
  view.description = state.terms.description;
  view.capacity = capacity_of(state.terms);
  view.takes_entries = takes_entries(state);
  view.paused = flag(state.is_paused);
  if (state.cancelled) view.cancel_reason = state.cancelled->reason;
  for (const stored::Player& player : state.invited) view.invited.push_back(view_of(player));
  view.standings = standings_view(state);
  add_groups(view, state);
  view.pairings = pairings_since(state, seq, view.groups.has_value());
  view.partial = flag(seq > 0);
  return view;
}

std::vector<protocol::Placing> standings_view(const State& state) {
  return state.started_ms ? placings_of(standings_of(state), state) : entry_list(state);
}

std::vector<protocol::TournamentGame> games_view(const State& state) {
  const core::Profile& profile = state.rules->profile();
  std::vector<protocol::TournamentGame> games;
  for (const LegId leg : state.legs_where([&](LegId any) { return state.board(any).has_game(); })) {
    const Board& board = state.board(leg);
    protocol::TournamentGame game{board.game, state.competition.pairings[leg.pairing].round};
    for (const core::Side side : core::both_sides)
      game.players[side_name(side, profile)] =
          view_of(state.entrants[state.seated(leg, side)].player);
    if (const auto& score = state.score(leg); score && score->halves[0] + score->halves[1] > 0) {
      game.result = {std::nullopt, board.reason};
      if (const auto winner = winner_of(*score, leg))
        game.result->winner = side_name(*winner, profile);
    } else if (score || board.stage == Board::Stage::ended) {
      game.result = {std::nullopt, std::string(core::to_text(core::Reason::aborted))};
    }
    games.push_back(std::move(game));
  }
  return games;
}

}  // namespace taflhall::server::tournament
