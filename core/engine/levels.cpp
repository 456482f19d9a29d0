#include "core/engine/levels.hpp"

#include <algorithm>

namespace taflhall::core::search {

using namespace std::chrono_literals;

const Level& level(int number) {
  static constexpr std::array<Level, max_level> levels{{
      {{.depth = 1, .positions = 2'000, .noise = 300, .oversight = 70, .uses_network = false},
       100ms},
      {{.depth = 1, .positions = 2'000, .noise = 150, .oversight = 25, .uses_network = false},
       100ms},
      {{.depth = 2, .positions = 4'000, .noise = 80, .oversight = 10, .uses_network = false},
       100ms},
      {{.depth = 3, .positions = 8'000, .noise = 40, .uses_network = false}, 100ms},
      {{.positions = 15'000, .noise = 15, .positions_with_network = 450}, 300ms},
      {{.positions = 80'000, .noise = 8, .positions_with_network = 3'000}, 600ms},
      {{.positions = 500'000, .noise = 4, .positions_with_network = 60'000}, 1500ms},
      {{.positions = 4'000'000, .noise = 2, .positions_with_network = 2'500'000}, 2800ms},
  }};
  return levels.at(number - min_level);
}

std::chrono::milliseconds time_for_move(std::chrono::milliseconds left,
                                        std::chrono::milliseconds increment) {
  constexpr auto reserve = 200ms;  // for the move to be carried and stored
  const auto usable = std::max(left - reserve, 0ms);
  return std::min(usable / 25 + increment * 3 / 4, usable / 3);
}

}  // namespace taflhall::core::search
