#pragma once

#include "json/describe.hpp"
#include "server/disk_format/card.hpp"
#include "server/disk_format/log_entry.hpp"

/// The name on disk of every member.
namespace taflhall::json {

template <>
inline constexpr auto names_of<core::Side> = std::to_array<std::string_view>({"one", "two"});
template <>
inline constexpr auto names_of<stored::Proposal> =
    std::to_array<std::string_view>({"draw", "takeback", "rematch"});
template <>
inline constexpr auto names_of<stored::Status> =
    std::to_array<std::string_view>({"waiting", "playing", "over"});

template <>
inline constexpr auto fields_of<stored::Player> =
    std::tuple{field("id", &stored::Player::id),
               field("name", &stored::Player::name),
               field("registered", &stored::Player::registered),
               field("rating", &stored::Player::rating),
               field("bot", &stored::Player::bot),
               field("computer", &stored::Player::computer),
               field("provisional", &stored::Player::provisional)};
template <>
inline constexpr auto fields_of<stored::Setup> =
    std::tuple{field("position", &stored::Setup::position), field("turn", &stored::Setup::turn),
               field("hand", &stored::Setup::hand)};
template <>
inline constexpr auto fields_of<stored::IncrementClock> =
    std::tuple{field("initial_ms", &stored::IncrementClock::initial_ms),
               field("increment_ms", &stored::IncrementClock::increment_ms),
               field("max_move_ms", &stored::IncrementClock::max_move_ms),
               field("byoyomi_ms", &stored::IncrementClock::byoyomi_ms),
               field("periods", &stored::IncrementClock::periods)};
template <>
inline constexpr auto fields_of<stored::PerMoveClock> =
    std::tuple{field("per_move_ms", &stored::PerMoveClock::per_move_ms)};
template <>
inline constexpr auto fields_of<stored::Series> =
    std::tuple{field("number", &stored::Series::number), field("score", &stored::Series::score)};
template <>
inline constexpr auto fields_of<stored::Fixture> =
    std::tuple{field("tournament", &stored::Fixture::tournament),
               field("name", &stored::Fixture::name), field("round", &stored::Fixture::round),
               field("pairing", &stored::Fixture::pairing), field("leg", &stored::Fixture::leg)};
template <>
inline constexpr auto fields_of<stored::LogEntry> =
    std::tuple{field("at", &stored::LogEntry::at_ms), field("play_ms", &stored::LogEntry::play_ms),
               field("held_ms", &stored::LogEntry::held_ms)};
template <>
inline constexpr auto fields_of<stored::Created> =
    std::tuple{field("variant", &stored::Created::variant),
               field("rules", &stored::Created::rules),
               field("setup", &stored::Created::setup),
               field("private", &stored::Created::is_private),
               field("side", &stored::Created::side),
               field("player", &stored::Created::player),
               field("imported", &stored::Created::imported_date),
               field("clock", &stored::Created::clock),
               field("rated", &stored::Created::rated),
               field("invited", &stored::Created::invited),
               field("series", &stored::Created::series),
               field("stands_ms", &stored::Created::stands_ms),
               field("fixture", &stored::Created::fixture),
               field("local", &stored::Created::local),
               field("listed", &stored::Created::listed)};
template <>
inline constexpr auto fields_of<stored::Seated> =
    std::tuple{field("side", &stored::Seated::side), field("player", &stored::Seated::player)};
template <>
inline constexpr auto fields_of<stored::Moved> =
    std::tuple{field("move", &stored::Moved::move), field("refund_ms", &stored::Moved::refund_ms),
               field("waited_ms", &stored::Moved::waited_ms)};
template <>
inline constexpr auto fields_of<stored::Ended> =
    std::tuple{field("winner", &stored::Ended::winner), field("reason", &stored::Ended::reason),
               field("ruling", &stored::Ended::ruling)};
template <>
inline constexpr auto fields_of<stored::Offered> =
    std::tuple{field("what", &stored::Offered::what), field("side", &stored::Offered::side)};
template <>
inline constexpr auto fields_of<stored::Declined> =
    std::tuple{field("what", &stored::Declined::what)};
template <>
inline constexpr auto fields_of<stored::Withdrawn> =
    std::tuple{field("what", &stored::Withdrawn::what)};
template <>
inline constexpr auto fields_of<stored::TakenBack> =
    std::tuple{field("ply", &stored::TakenBack::ply),
               field("drops_increments", &stored::TakenBack::drops_increments)};
template <>
inline constexpr auto fields_of<stored::Resumed> =
    std::tuple{field("side", &stored::Resumed::side)};
template <>
inline constexpr auto fields_of<stored::Vacationed> =
    std::tuple{field("side", &stored::Vacationed::side),
               field("until_play_ms", &stored::Vacationed::until_play_ms),
               field("revision", &stored::Vacationed::revision)};
template <>
inline constexpr auto fields_of<stored::Rematched> =
    std::tuple{field("game", &stored::Rematched::game)};
template <>
inline constexpr auto fields_of<stored::Rated> =
    std::tuple{field("one", &stored::Rated::one), field("two", &stored::Rated::two)};
template <>
inline constexpr auto fields_of<stored::Card::Result> =
    std::tuple{nullable("winner", &stored::Card::Result::winner),
               field("reason", &stored::Card::Result::reason)};
template <>
inline constexpr auto fields_of<stored::Card::Custom> =
    std::tuple{field("rules", &stored::Card::Custom::rules)};
template <>
inline constexpr auto fields_of<stored::Card> =
    std::tuple{field("game", &stored::Card::game),
               field("variant", &stored::Card::variant),
               field("status", &stored::Card::status),
               field("private", &stored::Card::is_private),
               field("players", &stored::Card::players),
               field("created_ms", &stored::Card::created_ms),
               nullable("result", &stored::Card::result),
               field("custom", &stored::Card::custom),
               field("clock", &stored::Card::clock),
               field("rated", &stored::Card::rated),
               field("invited", &stored::Card::invited),
               field("set_up", &stored::Card::set_up),
               field("expires_ms", &stored::Card::expires_ms),
               field("fixture", &stored::Card::fixture),
               field("local", &stored::Card::local),
               field("listed", &stored::Card::listed)};

}  // namespace taflhall::json
