#pragma once

#include <string>
#include <vector>

namespace taflhall::bench {

using Script = std::vector<std::string>;

/// Random legal Hnefatafl moves that neither capture nor end the game, so that the board stays
/// full and the lists of legal moves long. The same seed gives the same moves.
Script quiet_script(int plies, unsigned seed);

}  // namespace taflhall::bench
