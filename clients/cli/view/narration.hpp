#pragma once

#include "clients/cli/view/game.hpp"

/// The game in sentences, for those who read it in a log or hear it from a screen reader.
namespace taflhall::cli {

/// "a", "a and b", "a, b and c".
std::string in_words(const std::vector<std::string>& items);

/// "Astrid played d1-d3, capturing e3."
std::string narrate_move(std::string_view player, const protocol::PlayedMove& played);

/// Whose move it is, or how the game ended.
std::string narrate_status(const Game& game);

/// Whether this is a Fidchell player on their last piece, which can capture nothing.
bool is_down_to_one_piece(const Game& game);

}  // namespace taflhall::cli
