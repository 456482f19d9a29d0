#include "server/explorer/tally.hpp"

#include <algorithm>

#include <fmt/chrono.h>

#include "core/notation/notation.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server::explorer {

Score Score::of(const std::optional<core::Outcome>& outcome) {
  Score score{.games = 1};
  if (!outcome || outcome->reason == core::Reason::unfinished) return score;
  (outcome->winner ? score.wins[*outcome->winner] : score.draws) = 1;
  return score;
}

Score& Score::operator+=(const Score& other) {
  games += other.games;
  for (const core::Side side : core::both_sides) wins[side] += other.wins[side];
  draws += other.draws;
  return *this;
}

void TallySheet::add(std::int64_t number, std::span<const core::openings::Visit> visits,
                     const Score& score) {
  for (const core::openings::Visit& visit : visits) marks_.push_back({visit, games_.size()});
  games_.push_back({number, score});
}

void TallySheet::sort() {
  std::sort(marks_.begin(), marks_.end(), [](const Mark& a, const Mark& b) {
    if (a.visit.key != b.visit.key) return a.visit.key < b.visit.key;
    return a.visit.next != b.visit.next ? a.visit.next < b.visit.next : a.game > b.game;
  });
}

std::vector<Tally> TallySheet::tallies_from(std::int64_t first, std::size_t enough) const {
  const auto key_of = [](const Mark& mark) { return mark.visit.key; };
  std::vector<Tally> tallies;
  for (const auto& [visit, game] :
       std::span(std::ranges::lower_bound(marks_, first, {}, key_of), marks_.end())) {
    const bool is_new_position = tallies.empty() || tallies.back().position != visit.key;
    if (is_new_position && tallies.size() >= enough) break;
    if (is_new_position || tallies.back().move != visit.next)
      tallies.push_back({visit.key, visit.next});
    Tally& tally = tallies.back();
    tally.score += games_[game].score;
    if (tally.samples.size() < Tally::max_samples)
      tally.samples.push_back({games_[game].number, visit.ply});
  }
  return tallies;
}

bool was_played(const core::Game& game, const std::optional<core::Outcome>& outcome) {
  return game.ply() > 0 && (!outcome || outcome->reason != core::Reason::aborted);
}

std::string fingerprint_of(const core::Game& game, const std::optional<core::Outcome>& outcome) {
  constexpr std::size_t hex_digits = 20;
  const core::Position& start = game.start();
  const Score score = Score::of(outcome);
  return hash_token(
             fmt::format("{}|{}|{} {} {}|{}|{} {} {}", core::openings::reference_to(game.rules()),
                         core::to_text(start.board, game.profile().family),
                         static_cast<int>(start.turn), start.hand[core::Side::one],
                         start.hand[core::Side::two], text_of(core::openings::moves_of(game)),
                         score.wins[core::Side::one], score.wins[core::Side::two], score.draws))
      .substr(0, hex_digits);
}

std::string text_of(std::span<const core::Move> moves) {
  std::string text;
  for (const core::Move move : moves) text.append(text.empty() ? "" : " ") += core::to_text(move);
  return text;
}

std::string record_date(std::int64_t at_ms) {
  return fmt::format("{:%Y.%m.%d}", fmt::gmtime(std::time_t{at_ms / 1000}));
}

}  // namespace taflhall::server::explorer
