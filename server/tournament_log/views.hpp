#pragma once

#include "protocol/messages.hpp"
#include "server/tournament_log/state.hpp"

namespace taflhall::server::tournament {

protocol::TournamentCard card_view(const logged::Card& card);

protocol::Tournament whole_view(const State& state);
/// For a subscriber who has seen it as it was at `seq`.
protocol::Tournament view_since(const State& state, std::int64_t seq);

std::vector<protocol::Placing> standings_view(const State& state);
std::vector<protocol::TournamentGame> games_view(const State& state);

}  // namespace taflhall::server::tournament
