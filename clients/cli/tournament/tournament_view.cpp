#include "clients/cli/tournament/tournament_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "clients/cli/term/fitting.hpp"
#include "clients/cli/tournament/standings_view.hpp"
#include "clients/cli/tournament/tournament_text.hpp"
#include "clients/cli/view/names.hpp"

namespace taflhall::cli {
namespace {

using protocol::TournamentCard;

constexpr int max_past_tournaments = 5;
constexpr int max_games_shown = 10;

/// In a pipe a line stays whole, where grep can find it.
Block fit(const Block& block, const Display& display, int hang = 0) {
  return display.is_watched ? folded(block, display.width, hang) : block;
}

void add_section(Block& block, const char* title, const Block& rows) {
  if (rows.empty()) return;
  if (!block.empty()) block.emplace_back();
  block.push_back({{title, strong}});
  append(block, rows);
}

std::string part_in(const TournamentCard& card) {
  if (card.place) return "; you came " + ordinal(*card.place);
  if (card.status == protocol::TournamentStatus::over) return {};
  if (card.role == "entrant") return "; you are entered";
  if (card.role == "invited") return "; you are invited";
  return card.role == "organiser" ? "; you organise it" : "";
}

Block draw_cards(const std::vector<TournamentCard>& cards, const Display& display) {
  Block lines;
  int past = 0;
  for (const TournamentCard& card : cards) {
    if (card.status == protocol::TournamentStatus::over && ++past > max_past_tournaments) continue;
    const std::string id = "  " + card.tournament + "  ";
    const std::string stage = "  " + stage_of(card) + part_in(card);
    const Line margin{{std::string(id.size() - 2, ' ')}};
    Block entry{Line{{id}, {card.name, strong}}};
    if (display.is_watched && width_of(entry) + width_of(stage) > display.width)
      entry.push_back(margin);
    entry.back().push_back({stage});
    if (display.is_watched) entry.push_back(margin);
    entry.back().push_back({"  " + terms_of(card), quiet});
    append(lines, fit(entry, display, width_of(id)));
  }
  return lines;
}

std::string entrant_name(const protocol::Tournament& tournament, const std::string& id) {
  const protocol::Placing* row = placing_of(tournament.standings, id);
  return row != nullptr ? shown_name(row->player) : id;
}

std::string match_text(const protocol::Tournament& tournament, const protocol::Pairing& pairing) {
  return entrant_name(tournament, pairing.players.front()) + " v " +
         entrant_name(tournament, pairing.players.back());
}

Block draw_rulings(const protocol::Tournament& tournament) {
  Block rows;
  for (const protocol::Pairing& pairing : tournament.pairings) {
    for (const protocol::Leg& leg : pairing.legs) {
      if (!leg.ruling || !leg.points) continue;
      rows.push_back({{fmt::format("  Round {}, {}, {:g}-{:g}: \"{}\"", pairing.round,
                                   match_text(tournament, pairing), leg.points->front(),
                                   leg.points->back(), *leg.ruling)}});
    }
  }
  return rows;
}

Block draw_running_games(const protocol::Tournament& tournament) {
  if (tournament.status != protocol::TournamentStatus::playing) return {};
  Block rows;
  for (const protocol::Pairing& pairing : tournament.pairings) {
    for (const protocol::Leg& leg : pairing.legs) {
      if (leg.game && !leg.points)
        rows.push_back({{"  " + *leg.game + "  "}, {match_text(tournament, pairing)}});
    }
  }
  const int hidden = height_of(rows) - max_games_shown;
  rows = first_rows(std::move(rows), max_games_shown);
  if (hidden > 0) rows.push_back({{fmt::format("  ...and {} more", hidden), quiet}});
  return rows;
}

}  // namespace

Block draw_tournaments(protocol::Tournaments lists, const Display& display) {
  for (auto* list : {&lists.running, &lists.coming, &lists.past}) {
    std::erase_if(*list, [&](const TournamentCard& card) {
      return std::ranges::count(lists.own, card.tournament, &TournamentCard::tournament) > 0;
    });
  }
  Block block;
  add_section(block, "Your tournaments", draw_cards(lists.own, display));
  add_section(block, "Being played", draw_cards(lists.running, display));
  add_section(block, "Coming", draw_cards(lists.coming, display));
  add_section(block, "Past", draw_cards(lists.past, display));
  return block;
}

Block draw_heading(const protocol::Tournament& tournament, const Display& display) {
  return fit({Line{{tournament.name, strong}, {"  by " + shown_name(tournament.organiser), quiet}},
              Line{{terms_of(card_of(tournament)), quiet}}, Line{{narrate_stage(tournament)}}},
             display);
}

Block draw_tournament(const protocol::Tournament& tournament, const std::string& me,
                      const Display& display) {
  Block block = draw_heading(tournament, display);
  if (tournament.description) {
    block.emplace_back();
    append(block, fit({Line{{"  " + *tournament.description}}}, display, 2));
  }
  block.emplace_back();
  append(block, draw_standings(tournament, me, display));
  add_section(block, "The organiser's rulings", fit(draw_rulings(tournament), display, 4));
  add_section(block, "Being played", fit(draw_running_games(tournament), display, 4));
  return block;
}

}  // namespace taflhall::cli
