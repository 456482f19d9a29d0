#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Text as the views compose it. Style travels beside the words and never inside them, so the
/// console can make every word printable, whoever wrote it.
namespace taflhall::cli {

/// One of a terminal's 256 colours.
using Colour = std::uint8_t;

struct Style {
  std::optional<Colour> ink;
  std::optional<Colour> paper;
  bool bold = false;
  bool faint = false;
  bool reverse = false;  // the only one that is kept under NO_COLOR
};

inline constexpr Style strong{.bold = true};
inline constexpr Style quiet{.faint = true};

struct Span {
  std::string text;
  Style style;
};

using Line = std::vector<Span>;
using Block = std::vector<Line>;

/// In terminal columns.
int width_of(std::string_view text);
int width_of(const Block& block);

/// Letters lose their accents, and what has no ASCII form becomes a "?" for each column.
std::string to_ascii(std::string_view text);

/// Breaks at spaces and newlines. A word longer than `width`, such as a link, is left whole.
Block wrapped(std::string_view text, int width, Style style = {});

/// Treats each line's spans as the cells of a row, and pads them into columns.
Block tabulated(Block rows);

Block indented(Block block, int columns = 2);

bool fit_side_by_side(const Block& left, const Block& right, int width);

/// Side by side if that fits in `width`, else one under the other.
Block beside(Block left, const Block& right, int width);

void append(Block& block, const Block& more);

}  // namespace taflhall::cli
