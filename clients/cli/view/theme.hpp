#pragma once

#include "clients/cli/term/console.hpp"
#include "protocol/messages.hpp"

/// Every colour and symbol on a board. A board sets both its ink and its paper, so it looks the
/// same on a dark terminal as on a light one.
namespace taflhall::cli {

struct Palette {
  Colour plain;
  Colour special;
  Colour moved;
  Colour captured;
  Colour marking;  // the ink of what is drawn on an empty square
};

struct Marks {
  std::string_view empty;
  std::string_view corner;
  std::string_view throne;
  std::string_view captured;
  std::string_view reachable;
  std::string_view fatal;
  std::string_view attackers_camp;
  std::string_view defenders_camp;
};

const Palette& palette_for(const protocol::Variant& variant);
const Marks& marks_for(const Display& display);

/// One column wide. The sides differ in shape as well as in colour.
Span piece_glyph(char symbol, const Display& display);

/// For the piece that must be found at a glance, a style for its whole square. A program's board
/// has none.
std::optional<Style> spotlight_on(char symbol, const Display& display);

/// A side's first kind of piece on a square of its own, as a key to the board.
Span side_swatch(const protocol::Variant& variant, std::string_view side, const Display& display);

}  // namespace taflhall::cli
