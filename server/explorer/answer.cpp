#include "server/explorer/answer.hpp"

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"
#include "server/disk_format/json.hpp"
#include "server/explorer/archives/archive_table.hpp"
#include "server/explorer/game_counter.hpp"
#include "server/explorer/tally_table.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/values.hpp"

namespace taflhall::server::explorer {
namespace {

struct ShelvedSample : Sample {
  bool is_archived = false;
};

/// One move's tallies from all of the shelves.
struct Branch {
  std::vector<core::Move> moves;  // none for the games that ended here
  Score score;
  std::vector<ShelvedSample> samples;
};

/// The most played first.
std::vector<Branch> branches_of(store::Sql& sql, const core::Game& game,
                                const std::vector<std::string>& shelves) {
  const auto form = core::openings::Book(game.rules()).form_of(game.position());
  std::map<std::optional<core::Move>, Branch> by_move;
  for (const std::string& shelf : shelves) {
    for (const Tally& tally : tally_table::find(sql, shelf, form.key())) {
      Branch& branch = by_move[tally.move];
      branch.score += tally.score;
      for (const Sample& sample : tally.samples)
        branch.samples.push_back({sample, shelf == archive_shelf});
    }
  }
  std::vector<Branch> branches;
  for (auto& [move, branch] : by_move) {
    if (move) branch.moves = form.moves_for(*move);
    // A preset's rules may have been corrected since the move was played.
    if (!move || !game.rules().object_to(game.position(), branch.moves.front()))
      branches.push_back(std::move(branch));
  }
  std::stable_sort(branches.begin(), branches.end(),
                   [](const Branch& a, const Branch& b) { return a.score.games > b.score.games; });
  return branches;
}

template <class T>
protocol::BySide<T> by_side_name(const core::PerSide<T>& values, const core::Profile& profile) {
  protocol::BySide<T> named;
  for (const core::Side side : core::both_sides) named[side_name(side, profile)] = values[side];
  return named;
}

/// From its card, so that a name that has been removed is not shown.
std::optional<protocol::SampleGame> server_sample(store::Sql& sql, std::int64_t number) {
  const auto cards = stored::parse_cards(store::first_column(
      sql.query("SELECT card FROM games WHERE number = ?1 AND private = 0", {number})));
  if (cards.empty()) return std::nullopt;
  const stored::Card& card = cards.front();
  protocol::SampleGame view{.date = record_date(card.created_ms), .game = card.game};
  for (const auto& [side, player] : card.players) view.players[side] = player ? player->name : "";
  if (card.result) view.result = {card.result->winner, card.result->reason};
  return view;
}

std::optional<protocol::SampleGame> archive_sample(store::Sql& sql, std::int64_t number,
                                                   const core::Profile& profile) {
  const auto games = archive_table::between(sql, number, number);
  if (games.empty()) return std::nullopt;
  const ArchivedGame& game = games.front();
  protocol::SampleGame view{by_side_name(game.names, profile), game.date};
  if (game.outcome) {
    view.result = {std::nullopt, std::string(core::to_text(game.outcome->reason))};
    if (game.outcome->winner) view.result->winner = side_name(*game.outcome->winner, profile);
  }
  const auto moves = core::scan::split(game.moves, " ");
  view.moves.emplace(moves.begin(), moves.end());
  if (const auto start = game.start(profile); start && *start != profile.start)
    view.setup = view_of(to_setup(*start, profile));
  return view;
}

/// Each move's newest game before any move's second, so that they differ.
std::vector<protocol::SampleGame> samples_of(store::Sql& sql, const std::vector<Branch>& branches,
                                             const core::Profile& profile) {
  std::vector<protocol::SampleGame> views;
  for (std::size_t round = 0; round < samples_shown; ++round) {
    for (const Branch& branch : branches) {
      if (views.size() == samples_shown) return views;
      if (round >= branch.samples.size()) continue;
      const ShelvedSample& sample = branch.samples[round];
      auto view = sample.is_archived ? archive_sample(sql, sample.number, profile)
                                     : server_sample(sql, sample.number);
      if (!view) continue;
      view->ply = sample.ply;
      if (!branch.moves.empty()) view->move = core::to_text(branch.moves.front());
      views.push_back(std::move(*view));
    }
  }
  return views;
}

protocol::ExploredMove row_of(const Branch& branch, const core::Profile& profile) {
  protocol::ExploredMove row{core::to_text(branch.moves.front()), branch.score.games,
                             by_side_name(branch.score.wins, profile), branch.score.draws};
  for (const core::Move mirror : std::span(branch.moves).subspan(1))
    row.mirrors.push_back(core::to_text(mirror));
  return row;
}

}  // namespace

protocol::ExploredPosition answer(store::Sql& sql, const core::Game& game,
                                  const std::vector<std::string>& shelves) {
  const core::Profile& profile = game.profile();
  const std::vector<Branch> branches = branches_of(sql, game, shelves);
  Score total;
  std::vector<protocol::ExploredMove> rows;
  for (const Branch& branch : branches) {
    total += branch.score;
    if (!branch.moves.empty()) rows.push_back(row_of(branch, profile));
  }
  return {.turn = side_name(game.position().turn, profile),
          .games = total.games,
          .wins = by_side_name(total.wins, profile),
          .draws = total.draws,
          .moves = std::move(rows),
          .samples = samples_of(sql, branches, profile),
          .depth = counted_plies,
          .counting = GameCounter::is_behind(sql)};
}

}  // namespace taflhall::server::explorer
