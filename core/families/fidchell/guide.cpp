#include <fmt/format.h>

#include "core/families/fidchell/fidchell.hpp"

namespace taflhall::core::fidchell {

Guide Fidchell::guide() const {
  const int size = options_.size;
  Position deploying = arrange(size, gold, {{1, 1}}, {{3, 3}});
  const auto left = static_cast<std::uint8_t>(options_.pieces - 1);
  deploying.hand = {{left, left}};

  return {
      fmt::format(
          "Two equal armies of {}. Place your pieces, then capture all of the other side's.",
          options_.pieces),
      {
          {"The aim",
           fmt::format(
               "Gold and silver have {} pieces each. Capture every enemy piece to win. There "
               "is no king, and no square is special.",
               options_.pieces)},
          {"Placing",
           "The board starts empty. Take turns to place a piece on any empty square, gold first. "
           "A placement can capture, but you may not place a piece between two enemies.",
           Example{deploying, Move::placement({2, 3})}},
          {"Moving",
           "Once every piece is placed, silver moves first, and so acts twice running. A piece "
           "slides any distance along a rank or a file, and never jumps.",
           Example{arrange(size, silver, {{4, 1}}, {{0, 1}}), {{0, 1}, {3, 1}}}},
          {"Capturing",
           "A piece with enemies on two opposite sides is removed for good. Diagonals do not "
           "count, so a piece in a corner is safe.",
           Example{arrange(size, gold, {{1, 3}, {3, 0}}, {{2, 3}}), {{3, 0}, {3, 3}}}},
          {"Fatal squares",
           "You may pass between two enemies, but a piece that stops between them is lost. It "
           "still captures as it falls.",
           Example{arrange(size, gold, {{2, 0}}, {{1, 3}, {3, 3}}), {{2, 0}, {2, 3}}}},
          {"Other endings",
           fmt::format("A side with no move loses. One piece alone cannot capture, so it cannot "
                       "win, and one piece each is a draw. So is the third occurrence of a "
                       "position, and {} moves in a row with no capture.",
                       options_.quiet_limit)},
      }};
}

}  // namespace taflhall::core::fidchell
