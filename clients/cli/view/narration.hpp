#pragma once

#include "clients/cli/view/game.hpp"

/// The game in sentences, for those who read it in a log or hear it from a screen reader.
namespace taflhall::cli {

/// "a", "a and b", "a, b and c".
std::string in_words(const std::vector<std::string>& items);

/// "1 game", "2 games".
std::string counted(std::int64_t count, std::string_view noun);

/// "custom 7x7", to go beside a name that anyone could have chosen, "Hnefatafl" included.
std::string custom_label(const protocol::Variant& variant);

/// The variant's rules string, as one word of a shell command.
std::string quoted_rules(const protocol::Variant& variant);

/// "d1-d3 xe3"
std::string move_with_captures(const protocol::PlayedMove& played);

/// "Astrid played d1-d3, capturing e3."
std::string narrate_move(std::string_view player, const protocol::PlayedMove& played);

/// Whose move it is, or how the game ended.
std::string narrate_status(const Game& game);

/// "Game 2: Astrid 1, Bran 0", or nothing before a first rematch.
std::string narrate_series(const Game& game);

/// "round 3, game 1 of 2"
std::string narrate_round(const protocol::Fixture& fixture);

std::string narrate_ruling(std::string_view reason);

/// "Ratings: @Astrid 1662 (+162), @Bran 1338 (-162).", or nothing if none has changed.
std::string narrate_ratings(const Game& game);

/// Whether this is a Fidchell player on their last piece, which can capture nothing.
bool is_down_to_one_piece(const Game& game);

inline constexpr std::string_view one_piece_advice =
    "With one piece left you cannot win. You may play on, or type resign.";

}  // namespace taflhall::cli
