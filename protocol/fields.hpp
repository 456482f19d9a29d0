#pragma once

#include "json/describe.hpp"
#include "protocol/events.hpp"
#include "protocol/requests.hpp"

/// The JSON name of every member of every message. schema.json says the same to outsiders.
namespace taflhall::json {

using namespace protocol;

template <>
inline constexpr auto names_of<Status> = std::to_array<std::string_view>({"waiting", "playing",
                                                                          "over"});
template <>
inline constexpr auto names_of<ErrorCode> = std::to_array<std::string_view>({"bad_request",
                                                                             "unsupported_protocol",
                                                                             "hello_required",
                                                                             "bad_token",
                                                                             "unknown_variant",
                                                                             "bad_position",
                                                                             "no_such_game",
                                                                             "game_full",
                                                                             "no_offer",
                                                                             "rate_limited",
                                                                             "unavailable",
                                                                             "not_a_player",
                                                                             "not_playing",
                                                                             "stale_ply",
                                                                             "not_your_turn",
                                                                             "illegal_move",
                                                                             "name_taken",
                                                                             "bad_credentials",
                                                                             "account_required",
                                                                             "no_such_player",
                                                                             "banned",
                                                                             "in_progress",
                                                                             "other"});
template <>
inline constexpr auto names_of<Proposal> =
    std::to_array<std::string_view>({"draw", "takeback", "rematch", "challenge"});
template <>
inline constexpr auto names_of<Claimed> = std::to_array<std::string_view>({"win", "draw"});
template <>
inline constexpr auto names_of<Channel> = std::to_array<std::string_view>({"players",
                                                                           "spectators"});
template <>
inline constexpr auto names_of<Lapse> = std::to_array<std::string_view>({"mistake", "blunder"});

// Values

template <>
inline constexpr auto fields_of<TimeControl> =
    std::tuple{field("initial_ms", &TimeControl::initial_ms),
               field("increment_ms", &TimeControl::increment_ms),
               field("per_move_ms", &TimeControl::per_move_ms)};
template <>
inline constexpr auto fields_of<Series> =
    std::tuple{field("number", &Series::number), field("score", &Series::score)};
template <>
inline constexpr auto fields_of<RatingPoint> =
    std::tuple{field("at_ms", &RatingPoint::at_ms), field("rating", &RatingPoint::rating)};
template <>
inline constexpr auto fields_of<Standing> =
    std::tuple{field("player", &Standing::player), field("variant", &Standing::variant),
               field("rating", &Standing::rating), field("provisional", &Standing::provisional),
               field("games", &Standing::games),   field("history", &Standing::history)};
template <>
inline constexpr auto fields_of<Player> = std::tuple{field("id", &Player::id),
                                                     field("name", &Player::name),
                                                     field("registered", &Player::registered),
                                                     field("rating", &Player::rating),
                                                     field("bot", &Player::bot),
                                                     field("computer", &Player::computer)};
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
               field("custom", &GameCard::custom),    field("clock", &GameCard::clock),
               field("rated", &GameCard::rated),      field("invited", &GameCard::invited)};
template <>
inline constexpr auto fields_of<GamePage> =
    std::tuple{field("games", &GamePage::games), nullable("next", &GamePage::next)};
template <>
inline constexpr auto fields_of<Clock> = std::tuple{
    field("initial_ms", &Clock::initial_ms),   field("increment_ms", &Clock::increment_ms),
    field("per_move_ms", &Clock::per_move_ms), field("remaining_ms", &Clock::remaining_ms),
    nullable("running", &Clock::running),      field("abort_ms", &Clock::abort_ms)};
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
template <>
inline constexpr auto fields_of<Assessment> =
    std::tuple{field("score", &Assessment::score), field("chances", &Assessment::chances),
               field("win_in", &Assessment::win_in)};
template <>
inline constexpr auto fields_of<TurningPoint> =
    std::tuple{field("ply", &TurningPoint::ply), field("side", &TurningPoint::side),
               field("move", &TurningPoint::move), field("better", &TurningPoint::better),
               field("kind", &TurningPoint::kind)};

// Requests

template <>
inline constexpr auto fields_of<Hello> =
    std::tuple{field("protocol", &Hello::protocol), field("name", &Hello::name),
               field("token", &Hello::token), field("bot", &Hello::bot)};
template <>
inline constexpr auto fields_of<Rename> = std::tuple{field("name", &Rename::name)};
template <>
inline constexpr auto fields_of<Create> = std::tuple{field("variant", &Create::variant),
                                                     field("side", &Create::side),
                                                     field("private", &Create::is_private),
                                                     field("setup", &Create::setup),
                                                     field("key", &Create::key),
                                                     field("clock", &Create::clock),
                                                     field("rated", &Create::rated),
                                                     field("opponent", &Create::opponent),
                                                     field("computer", &Create::computer)};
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
template <>
inline constexpr auto fields_of<Seek> = std::tuple{
    field("variant", &Seek::variant), field("clock", &Seek::clock), field("rated", &Seek::rated)};
template <>
inline constexpr auto fields_of<Offer> =
    std::tuple{field("game", &Offer::game), field("what", &Offer::what)};
template <>
inline constexpr auto fields_of<Accept> =
    std::tuple{field("game", &Accept::game), field("what", &Accept::what)};
template <>
inline constexpr auto fields_of<Decline> =
    std::tuple{field("game", &Decline::game), field("what", &Decline::what)};
template <>
inline constexpr auto fields_of<Claim> =
    std::tuple{field("game", &Claim::game), field("what", &Claim::what)};
template <>
inline constexpr auto fields_of<Say> =
    std::tuple{field("game", &Say::game), field("text", &Say::text)};
template <>
inline constexpr auto fields_of<Register> =
    std::tuple{field("name", &Register::name), field("password", &Register::password)};
template <>
inline constexpr auto fields_of<SignIn> =
    std::tuple{field("name", &SignIn::name), field("password", &SignIn::password)};
template <>
inline constexpr auto fields_of<ChangePassword> =
    std::tuple{field("password", &ChangePassword::password),
               field("new_password", &ChangePassword::new_password)};
template <>
inline constexpr auto fields_of<DeleteAccount> =
    std::tuple{field("password", &DeleteAccount::password)};
template <>
inline constexpr auto fields_of<GetProfile> =
    std::tuple{field("player", &GetProfile::player), field("before", &GetProfile::before)};
template <>
inline constexpr auto fields_of<GetRecords> =
    std::tuple{field("player", &GetRecords::player), field("before", &GetRecords::before)};
template <>
inline constexpr auto fields_of<GetLeaderboard> =
    std::tuple{field("variant", &GetLeaderboard::variant)};
template <>
inline constexpr auto fields_of<Analyse> =
    std::tuple{field("variant", &Analyse::variant), field("setup", &Analyse::setup),
               field("moves", &Analyse::moves), field("evaluate", &Analyse::evaluate)};
template <>
inline constexpr auto fields_of<GetReview> = std::tuple{field("game", &GetReview::game)};

// Events

template <>
inline constexpr auto fields_of<Error> =
    std::tuple{field("code", &Error::code), field("message", &Error::message)};
template <>
inline constexpr auto fields_of<Welcome> =
    std::tuple{field("player", &Welcome::player),     field("token", &Welcome::token),
               field("variants", &Welcome::variants), field("games", &Welcome::games),
               field("loopback", &Welcome::loopback), field("chat", &Welcome::chat)};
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
                                                    field("rated", &State::rated),
                                                    field("rating_change", &State::rating_change),
                                                    field("invited", &State::invited),
                                                    field("offers", &State::offers),
                                                    field("series", &State::series),
                                                    field("rematch", &State::rematch),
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
               field("spectators", &Presence::spectators), field("gone", &Presence::gone)};
template <>
inline constexpr auto fields_of<Lobby> = std::tuple{
    field("totals", &Lobby::totals), field("open", &Lobby::open), field("live", &Lobby::live)};
template <>
inline constexpr auto fields_of<Games> = std::tuple{field("games", &Games::games)};
template <>
inline constexpr auto fields_of<Rules> =
    std::tuple{field("variant", &Rules::variant), field("topics", &Rules::topics),
               field("description", &Rules::description)};
template <>
inline constexpr auto fields_of<Chat> = std::tuple{
    field("game", &Chat::game), field("line", &Chat::line),       field("from", &Chat::from),
    field("text", &Chat::text), field("channel", &Chat::channel), field("recent", &Chat::recent)};
template <>
inline constexpr auto fields_of<Account> =
    std::tuple{field("player", &Account::player), field("token", &Account::token)};
template <>
inline constexpr auto fields_of<Challenge> = std::tuple{field("card", &Challenge::card)};
template <>
inline constexpr auto fields_of<Profile> =
    std::tuple{field("player", &Profile::player), field("created_ms", &Profile::created_ms),
               field("ratings", &Profile::ratings), field("games", &Profile::games),
               nullable("next", &Profile::next)};
template <>
inline constexpr auto fields_of<Records> =
    std::tuple{field("text", &Records::text), nullable("next", &Records::next)};
template <>
inline constexpr auto fields_of<Leaderboard> =
    std::tuple{field("standings", &Leaderboard::standings)};
template <>
inline constexpr auto fields_of<Tv> = std::tuple{nullable("game", &Tv::game)};
template <>
inline constexpr auto fields_of<Analysis> =
    std::tuple{field("start", &Analysis::start),       field("history", &Analysis::history),
               field("position", &Analysis::position), field("turn", &Analysis::turn),
               field("hand", &Analysis::hand),         field("legal", &Analysis::legal),
               field("fatal", &Analysis::fatal),       nullable("result", &Analysis::result),
               field("verdict", &Analysis::verdict),   field("search", &Analysis::search)};
template <>
inline constexpr auto fields_of<Evaluation> =
    std::tuple{field("search", &Evaluation::search), field("assessment", &Evaluation::assessment),
               field("depth", &Evaluation::depth), field("line", &Evaluation::line),
               field("done", &Evaluation::done)};
template <>
inline constexpr auto fields_of<Review> =
    std::tuple{field("game", &Review::game), field("positions", &Review::positions),
               field("assessments", &Review::assessments),
               field("turning_points", &Review::turning_points), field("done", &Review::done)};

}  // namespace taflhall::json
