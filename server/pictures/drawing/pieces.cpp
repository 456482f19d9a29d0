#include "server/pictures/drawing/pieces.hpp"

#include <cmath>
#include <numbers>

#include "server/pictures/drawing/paths.hpp"

namespace taflhall::drawing {
namespace {

// Each is drawn in a box 100 wide about the origin. Its first shape is its outline.

std::vector<Shape> winkle() {
  return {{circle_path(37), Paint{0x434c68, 1, 0x0c0e16}, Paint{0x07080d}},
          {"M1 1a4 4 0 1 0-7-3a10 10 0 1 0 19-1a18 18 0 0 0-35 1a27 27 0 0 0 48 16", std::nullopt,
           Paint{0x9aa7cc, 0.7}, 2.5}};
}

std::vector<Shape> scallop() {
  return {{"M-14 35H14L12 25Q27 16 37 1Q42-10 33-16Q32-29 20-29Q12-40 0-35Q-12-40-20-29"
           "Q-32-29-33-16Q-42-10-37 1Q-27 16-12 25Z",
           Paint{0xfffdf6, 1, 0xe2cba6}, Paint{0x6b5637}},
          {"M-8 24L-33-15M-4 23L-20-28M0 23V-34M4 23L20-28M8 24L33-15M-12 26Q0 22 12 26",
           std::nullopt, Paint{0xb79a6c}}};
}

std::vector<Shape> king() {
  constexpr int points = 24;
  std::string star;
  for (int point = 0; point < points; ++point) {
    const double radius = point % 2 == 0 ? 47 : 38;
    const double angle = 2 * std::numbers::pi * point / points;
    star += fmt::format("{}{:.1f} {:.1f}", point == 0 ? 'M' : 'L', radius * std::sin(angle),
                        radius * std::cos(angle));
  }
  return {{star + 'Z', Paint{0xfff4d2, 1, 0xe6a93f}, Paint{0x6b4310}},
          {circle_path(31), Paint{0xfffaf0}, Paint{0xc08a2c}},
          {"M-17 15L-21-12L-9-1L0-19L9-1L21-12L17 15Z", Paint{0xa4431f}}};
}

/// Attackers' symbols are lower case.
std::vector<Shape> officer(char symbol, const char* outline, const char* device) {
  if (symbol >= 'a')
    return {{outline, Paint{0x434c68, 1, 0x0c0e16}, Paint{0x07080d}},
            {device, std::nullopt, Paint{0xe9c46f}, 7}};
  return {{outline, Paint{0xfffdf6, 1, 0xe2cba6}, Paint{0x6b5637}},
          {device, std::nullopt, Paint{0xa4431f}, 7}};
}

std::vector<Shape> commander(char symbol) {
  return officer(symbol, "M0-42Q18-32 36-32V2Q36 30 0 44Q-36 30-36 2V-32Q-18-32 0-42Z",
                 "M-18-1L0-16L18-1M-18 18L0 3L18 18");
}

std::vector<Shape> knight(char symbol) {
  return officer(symbol,
                 "M-27 41H35Q41-2 26-22Q17-34 2-35L-6-45L-13-32Q-22-27-27-17L-40 3Q-43 11-35 15"
                 "Q-29 18-23 12Q-14 10-7 3Q-9 14-18 22Q-26 29-27 41Z",
                 "M-13-17h-2M8-22Q25-11 23 29");
}

std::vector<Shape> gold_boss() {
  constexpr int bead_count = 20;
  constexpr Paint gilt{0xfff0a8, 1, 0xc98a12};
  std::string beads;
  for (int bead = 0; bead < bead_count; ++bead) {
    const double angle = 2 * std::numbers::pi * bead / bead_count;
    beads += dot_path(27 * std::cos(angle), 27 * std::sin(angle));
  }
  return {{circle_path(36), gilt, Paint{0x5c3c04}},
          {beads, std::nullopt, Paint{0x946208}, 5},
          {circle_path(16), gilt, Paint{0x946208}}};
}

std::vector<Shape> silver_lozenge() {
  const std::string outline = "M0-43L43 0L0 43L-43 0Z";
  return {{outline, Paint{0xd3dae1}},
          {"M0-43V0H-43Z", Paint{0xfbfdff}},
          {"M0 43V0H43Z", Paint{0x929eab}},
          {"M0 43V0H-43Z", Paint{0xbcc6d0}},
          {"M0-22L22 0L0 22L-22 0Z", std::nullopt, Paint{0x66727f}},
          {outline, std::nullopt, Paint{0x333b44}}};
}

std::vector<Shape> shapes_of(char symbol) {
  switch (symbol) {
    case 'T': return scallop();
    case 'K': return king();
    case 'c':
    case 'C': return commander(symbol);
    case 'n':
    case 'N': return knight(symbol);
    case 'G': return gold_boss();
    case 'S': return silver_lozenge();
    default: return winkle();
  }
}

}  // namespace

std::vector<Figure> draw_pieces(char symbol, const std::vector<Place>& places) {
  const Figure pieces{shapes_of(symbol), places};
  Figure shadows{{{pieces.shapes.front().path, Paint{0x000000, 0.3}}}, places};
  for (Place& place : shadows.places) {
    place.x += 2;
    place.y += 5;
  }
  return {shadows, pieces};
}

}  // namespace taflhall::drawing
