#pragma once

#include "clients/cli/tournament/schedule.hpp"

/// A tournament in phrases and sentences.
namespace taflhall::cli {

/// What a list would say of it.
protocol::TournamentCard card_of(const protocol::Tournament& tournament);

/// "Swiss, brandubh, 5+3 rated, 12 players"
std::string terms_of(const protocol::TournamentCard& card);

/// "starts 2027-01-08 19:00", "round 2 of 5", "won by @Astrid"
std::string stage_of(const protocol::TournamentCard& card);

/// That as a sentence, with why it is paused or cancelled.
std::string narrate_stage(const protocol::Tournament& tournament);

/// "1st", "12th", "22nd"
std::string ordinal(std::int64_t number);

/// "ahead on Buchholz, 14 to 12.5"
std::string tie_break_text(const protocol::TieBreak& tie_break);

/// The pairing in which a player went out of a knockout, or null.
const protocol::Pairing* knockout_of(const protocol::Tournament& tournament,
                                     const std::string& player);

/// What a player who has no game just now is waiting for, or why they have nothing to wait for.
std::string narrate_prospects(const Schedule& schedule);

}  // namespace taflhall::cli
