#include "clients/cli/tournament/tournament_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/view/cards.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {
namespace {

using protocol::TournamentStatus;

std::string_view format_name(protocol::TournamentFormat format) {
  switch (format) {
    case protocol::TournamentFormat::round_robin: return "Round robin";
    case protocol::TournamentFormat::swiss: return "Swiss";
    case protocol::TournamentFormat::knockout: return "Knockout";
  }
  return {};
}

std::string narrate_cancellation(const protocol::Tournament& tournament) {
  if (tournament.cancelled == "staff") return "Cancelled by the site's staff.";
  if (tournament.cancelled == "too_few") return "Cancelled, since too few took part.";
  if (tournament.cancelled == "neglected") return "Cancelled, since it was left unattended.";
  if (!tournament.cancel_reason) return "Cancelled.";
  return "Cancelled by the organiser. " + narrate_ruling(*tournament.cancel_reason);
}

std::string narrate_withdrawal(const protocol::Placing* own) {
  if (own == nullptr) return "You are not in this tournament.";
  if (own->withdrawn == "removed") return "The organiser has removed you from this tournament.";
  if (own->withdrawn == "no_show") return "You were withdrawn for missing two games in a row.";
  return "You have withdrawn from this tournament.";
}

bool has_bye(const Schedule& schedule) {
  const protocol::Tournament& tournament = schedule.tournament();
  return std::ranges::any_of(tournament.pairings, [&](const protocol::Pairing& pairing) {
    return pairing.round == tournament.round && pairing.players == std::vector{schedule.me()};
  });
}

bool has_missed_final(const Schedule& schedule) {
  const auto& tables = schedule.tournament().tables;
  return tables && std::ranges::any_of(*tables, [&](const protocol::GroupTable& table) {
           return table.group == 0 && placing_of(table.standings, schedule.me()) == nullptr;
         });
}

}  // namespace

protocol::TournamentCard card_of(const protocol::Tournament& tournament) {
  return {.tournament = tournament.tournament,
          .name = tournament.name,
          .status = tournament.status,
          .format = tournament.format,
          .variant = tournament.variant,
          .custom = tournament.custom,
          .clock = tournament.clock,
          .rated = tournament.rated,
          .entry = tournament.entry,
          .over_the_board = tournament.over_the_board,
          .organiser = tournament.organiser,
          .created_ms = tournament.created_ms,
          .starts_ms = tournament.starts_ms,
          .ended_ms = tournament.ended_ms,
          .entrants = tournament.entrants,
          .round = tournament.round,
          .rounds = tournament.rounds,
          .cancelled = tournament.cancelled,
          .winners = tournament.winners};
}

std::string terms_of(const protocol::TournamentCard& card) {
  const bool is_at_boards = card.over_the_board.value_or(false);
  return fmt::format("{}, {}, {}, {}", format_name(card.format),
                     variant_of(card.variant, card.custom),
                     is_at_boards ? "over the board" : terms_text(card.clock, card.rated),
                     counted(card.entrants, "player"));
}

std::string stage_of(const protocol::TournamentCard& card) {
  if (card.status == TournamentStatus::open)
    return card.starts_ms ? "starts " + moment_text(*card.starts_ms) : "not yet started";
  if (card.status == TournamentStatus::playing) {
    return card.rounds ? fmt::format("round {} of {}", card.round, *card.rounds)
                       : fmt::format("round {}", card.round);
  }
  if (card.cancelled) return "cancelled";
  if (!card.winners || card.winners->empty()) return "over";
  std::vector<std::string> names;
  std::ranges::transform(*card.winners, std::back_inserter(names), shown_name);
  return "won by " + in_words(names);
}

std::string narrate_stage(const protocol::Tournament& tournament) {
  if (tournament.cancelled) return narrate_cancellation(tournament);
  const bool is_held = tournament.paused.value_or(false) && !tournament.over_the_board;
  return capitalised(stage_of(card_of(tournament))) + (is_held ? ", and then a pause." : ".");
}

std::string ordinal(std::int64_t number) {
  const std::int64_t digit = number % 100 / 10 == 1 ? 0 : number % 10;
  if (digit == 1) return fmt::format("{}st", number);
  if (digit == 2) return fmt::format("{}nd", number);
  return fmt::format("{}{}", number, digit == 3 ? "rd" : "th");
}

std::string tie_break_text(const protocol::TieBreak& tie_break) {
  const auto& [by, own, next] = tie_break;
  const std::string figures =
      fmt::format("{:g} to {}", own, next ? fmt::format("{:g}", *next) : "none");
  if (by == "buchholz") return "ahead on Buchholz, " + figures;
  if (by == "head_to_head") return "ahead head-to-head, " + figures;
  if (by == "sonneborn_berger") return "ahead on Sonneborn-Berger, " + figures;
  if (by == "shortest_win") return "ahead on shortest win, " + figures;
  return by == "seed" ? "ahead on seed, " + figures : "ahead on a tie-break, " + figures;
}

const protocol::Pairing* knockout_of(const protocol::Tournament& tournament,
                                     const std::string& player) {
  const auto found = std::ranges::find_if(tournament.pairings, [&](const auto& pairing) {
    return pairing.winner && pairing.winner != player && contains(pairing.players, player);
  });
  return found == tournament.pairings.end() ? nullptr : &*found;
}

std::string narrate_prospects(const Schedule& schedule) {
  const protocol::Tournament& tournament = schedule.tournament();
  const protocol::Placing* own = schedule.own_placing();
  if (tournament.cancelled) return "The tournament was cancelled, so nobody has a place.";
  if (!schedule.is_in()) return narrate_withdrawal(own);
  if (schedule.is_over())
    return fmt::format("You came {} of {}.", ordinal(own->rank), tournament.standings.size());
  if (tournament.status == TournamentStatus::open) return "You are entered. Waiting for the start.";
  if (!schedule.games().empty()) return "Your next game is ready.";
  if (schedule.expects_game()) return "Waiting for your next game.";
  if (knockout_of(tournament, schedule.me()) != nullptr || has_missed_final(schedule))
    return "You have no more games. Waiting for the final standings.";
  return fmt::format(
      "{}Waiting for {}.", has_bye(schedule) ? "You have a bye. " : "",
      tournament.paused.value_or(false) ? "the organiser to go on" : "the round to end");
}

}  // namespace taflhall::cli
