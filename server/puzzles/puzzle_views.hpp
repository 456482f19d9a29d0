#pragma once

#include "core/puzzles/refutation.hpp"
#include "server/puzzles/judging.hpp"
#include "server/puzzles/scores.hpp"
#include "server/puzzles/stock.hpp"

/// How puzzles are shown to clients.
namespace taflhall::server {

protocol::PuzzleState puzzle_view(const puzzle_stock::Item& item, const PuzzleAttempt& attempt,
                                  const puzzle_scores::Encounter& encounter);

/// With no `refutation`, it shows the wrong move alone.
protocol::Refutation refutation_view(const core::Game& before, core::Move wrong_move,
                                     const std::optional<core::puzzles::Refutation>& refutation);

protocol::PuzzleRating score_view(const puzzle_scores::Score& score);

}  // namespace taflhall::server
