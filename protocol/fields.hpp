#pragma once

#include "protocol/describe.hpp"
#include "protocol/events.hpp"
#include "protocol/requests.hpp"

/// The JSON name of every member of every message. schema.json says the same to outsiders.
namespace taflhall::protocol {

template <>
inline constexpr auto names_of<Status> = std::to_array<std::string_view>({"waiting", "playing",
                                                                          "over"});
template <>
inline constexpr auto names_of<ErrorCode> = std::to_array<std::string_view>(
    {"bad_request", "unsupported_protocol", "hello_required", "bad_token", "unknown_variant",
     "bad_position", "no_such_game", "game_full", "no_offer", "rate_limited", "unavailable",
     "not_a_player", "not_playing", "stale_ply", "not_your_turn", "illegal_move", "other"});

// Values

template <>
inline constexpr auto fields_of<Player> =
    std::tuple{field("id", &Player::id), field("name", &Player::name)};
template <>
inline constexpr auto fields_of<Setup> = std::tuple{
    field("position", &Setup::position), field("turn", &Setup::turn), field("hand", &Setup::hand)};
template <>
inline constexpr auto fields_of<PlayedMove> =
    std::tuple{field("side", &PlayedMove::side), field("move", &PlayedMove::move),
               field("captures", &PlayedMove::captures)};
template <>
inline constexpr auto fields_of<Result> =
    std::tuple{nullable("winner", &Result::winner), field("reason", &Result::reason)};
template <>
inline constexpr auto fields_of<PieceKind> =
    std::tuple{field("symbol", &PieceKind::symbol), field("name", &PieceKind::name),
               field("side", &PieceKind::side)};
template <>
inline constexpr auto fields_of<SpecialSquares> = std::tuple{
    field("corners", &SpecialSquares::corners), field("throne", &SpecialSquares::throne)};
template <>
inline constexpr auto fields_of<Variant> =
    std::tuple{field("id", &Variant::id),           field("name", &Variant::name),
               field("family", &Variant::family),   field("size", &Variant::size),
               field("sides", &Variant::sides),     field("pieces", &Variant::pieces),
               field("special", &Variant::special), field("start", &Variant::start),
               field("summary", &Variant::summary), field("rules", &Variant::rules)};
template <>
inline constexpr auto fields_of<Example> =
    std::tuple{field("position", &Example::position), field("played", &Example::played)};
template <>
inline constexpr auto fields_of<Topic> = std::tuple{
    field("title", &Topic::title), field("text", &Topic::text), field("example", &Topic::example)};
template <>
inline constexpr auto fields_of<Glimpse> =
    std::tuple{field("position", &Glimpse::position), field("turn", &Glimpse::turn),
               field("ply", &Glimpse::ply), nullable("last", &Glimpse::last)};
template <>
inline constexpr auto fields_of<GameCard> =
    std::tuple{field("game", &GameCard::game),        field("variant", &GameCard::variant),
               field("status", &GameCard::status),    field("private", &GameCard::is_private),
               field("players", &GameCard::players),  field("created_ms", &GameCard::created_ms),
               nullable("result", &GameCard::result), field("board", &GameCard::board),
               field("custom", &GameCard::custom)};
template <>
inline constexpr auto fields_of<GamePage> =
    std::tuple{field("games", &GamePage::games), nullable("next", &GamePage::next)};
template <>
inline constexpr auto fields_of<Clock> =
    std::tuple{field("remaining_ms", &Clock::remaining_ms), nullable("running", &Clock::running)};
template <>
inline constexpr auto fields_of<LobbyTotals> =
    std::tuple{field("open", &LobbyTotals::open), field("live", &LobbyTotals::live),
               field("online", &LobbyTotals::online)};
template <>
inline constexpr auto fields_of<ImportedGame> =
    std::tuple{field("line", &ImportedGame::line), field("game", &ImportedGame::game),
               field("variant", &ImportedGame::variant), field("moves", &ImportedGame::moves)};
template <>
inline constexpr auto fields_of<ImportFault> =
    std::tuple{field("line", &ImportFault::line), field("message", &ImportFault::message),
               field("candidates", &ImportFault::candidates)};
template <>
inline constexpr auto fields_of<ImportReport> =
    std::tuple{field("games", &ImportReport::games), field("faults", &ImportReport::faults)};

// Requests

template <>
inline constexpr auto fields_of<Hello> =
    std::tuple{field("protocol", &Hello::protocol), field("name", &Hello::name),
               field("token", &Hello::token)};
template <>
inline constexpr auto fields_of<Rename> = std::tuple{field("name", &Rename::name)};
template <>
inline constexpr auto fields_of<Create> =
    std::tuple{field("variant", &Create::variant), field("side", &Create::side),
               field("private", &Create::is_private), field("setup", &Create::setup),
               field("key", &Create::key)};
template <>
inline constexpr auto fields_of<Join> = std::tuple{field("game", &Join::game)};
template <>
inline constexpr auto fields_of<Watch> = std::tuple{field("game", &Watch::game)};
template <>
inline constexpr auto fields_of<Leave> = std::tuple{field("game", &Leave::game)};
template <>
inline constexpr auto fields_of<Move> =
    std::tuple{field("game", &Move::game), field("ply", &Move::ply), field("move", &Move::move),
               field("epoch", &Move::epoch)};
template <>
inline constexpr auto fields_of<Resign> = std::tuple{field("game", &Resign::game)};
template <>
inline constexpr auto fields_of<GetLobby> = std::tuple{field("subscribe", &GetLobby::subscribe)};
template <>
inline constexpr auto fields_of<GetRules> = std::tuple{field("variant", &GetRules::variant)};

// Events

template <>
inline constexpr auto fields_of<Error> =
    std::tuple{field("code", &Error::code), field("message", &Error::message)};
template <>
inline constexpr auto fields_of<Welcome> =
    std::tuple{field("player", &Welcome::player), field("token", &Welcome::token),
               field("variants", &Welcome::variants), field("games", &Welcome::games),
               field("loopback", &Welcome::loopback)};
template <>
inline constexpr auto fields_of<Joined> =
    std::tuple{field("game", &Joined::game), nullable("side", &Joined::side)};
template <>
inline constexpr auto fields_of<State> = std::tuple{field("game", &State::game),
                                                    field("seq", &State::seq),
                                                    field("variant", &State::variant),
                                                    field("status", &State::status),
                                                    field("ply", &State::ply),
                                                    field("epoch", &State::epoch),
                                                    field("turn", &State::turn),
                                                    field("position", &State::position),
                                                    field("hand", &State::hand),
                                                    nullable("last", &State::last),
                                                    field("players", &State::players),
                                                    nullable("clock", &State::clock),
                                                    nullable("result", &State::result),
                                                    field("verdict", &State::verdict),
                                                    field("private", &State::is_private),
                                                    field("imported", &State::imported),
                                                    field("custom", &State::custom),
                                                    field("start", &State::start),
                                                    field("history", &State::history),
                                                    field("legal", &State::legal),
                                                    field("fatal", &State::fatal)};
template <>
inline constexpr auto fields_of<Presence> =
    std::tuple{field("game", &Presence::game), field("online", &Presence::online),
               field("watchers", &Presence::watchers)};
template <>
inline constexpr auto fields_of<Lobby> = std::tuple{
    field("totals", &Lobby::totals), field("open", &Lobby::open), field("live", &Lobby::live)};
template <>
inline constexpr auto fields_of<Games> = std::tuple{field("games", &Games::games)};
template <>
inline constexpr auto fields_of<Rules> =
    std::tuple{field("variant", &Rules::variant), field("topics", &Rules::topics),
               field("description", &Rules::description)};

}  // namespace taflhall::protocol
