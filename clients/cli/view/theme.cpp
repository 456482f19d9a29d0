#include "clients/cli/view/theme.hpp"

#include <algorithm>
#include <array>

namespace taflhall::cli {
namespace {

constexpr Palette oak{.plain = 137, .special = 94, .moved = 65, .captured = 124, .marking = 238};
constexpr Palette slate{.plain = 238, .special = 236, .moved = 24, .captured = 124, .marking = 245};

constexpr Style black_on_gold{.ink = 16, .paper = 226, .bold = true};

constexpr Marks ascii_marks{".", "#", "+", "x", "*", "!", ":", "="};
constexpr Marks symbol_marks{"·", "◇", "◈", "×", "*", "!", ":", "="};

struct PieceLook {
  char symbol;
  std::string_view coloured;
  std::string_view plain;
  std::string_view ascii;
  Colour ink;
};

constexpr std::array piece_looks{
    PieceLook{'t', "●", "●", "a", 16},  PieceLook{'T', "■", "□", "D", 231},
    PieceLook{'K', "♚", "K", "K", 226}, PieceLook{'G', "●", "●", "g", 220},
    PieceLook{'S', "■", "□", "S", 254}, PieceLook{'c', "▲", "▲", "c", 16},
    PieceLook{'C', "▼", "▽", "C", 231}, PieceLook{'n', "♘", "n", "n", 16},
    PieceLook{'N', "♞", "N", "N", 231},
};

}  // namespace

const Palette& palette_for(const protocol::Variant& variant) {
  return variant.family == "fidchell" ? slate : oak;
}

const Marks& marks_for(const Display& display) {
  return display.symbols ? symbol_marks : ascii_marks;
}

Span piece_glyph(char symbol, const Display& display) {
  const auto* look = std::ranges::find(piece_looks, symbol, &PieceLook::symbol);
  if (look == piece_looks.end()) return {std::string(1, symbol), strong};
  const std::string_view drawn = display.colour ? look->coloured : look->plain;
  return {std::string(display.symbols ? drawn : look->ascii), {.ink = look->ink, .bold = true}};
}

std::optional<Style> spotlight_on(char symbol, const Display& display) {
  if (symbol != 'K' || !display.is_watched) return std::nullopt;
  return display.colour ? black_on_gold : Style{.reverse = true};
}

Span side_swatch(const protocol::Variant& variant, std::string_view side, const Display& display) {
  const auto kind = std::ranges::find(variant.pieces, side, &protocol::PieceKind::side);
  if (kind == variant.pieces.end()) return {};
  Span swatch = piece_glyph(kind->symbol[0], display);
  swatch.text = " " + swatch.text + " ";
  swatch.style.paper = palette_for(variant).plain;
  return swatch;
}

}  // namespace taflhall::cli
