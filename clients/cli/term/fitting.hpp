#pragma once

#include "clients/cli/term/text.hpp"

/// Makes styled text fit a space that it must not overflow.
namespace taflhall::cli {

/// As much of `text` as fits in `width` columns, with no character cut in half.
std::string_view start_of(std::string_view text, int width);

Line clipped(const Line& line, int width);

/// Breaks each line at spaces, or inside a word that is wider than a row. Later rows are indented
/// by `hang`.
Block folded(const Block& block, int width, int hang = 0);

/// Sets one-line cells across the page in equal columns, as many as fit.
Block flowed(const Block& cells, int width);

Block first_rows(Block block, int count);
Block last_rows(Block block, int count);

inline int height_of(const Block& block) { return static_cast<int>(block.size()); }

}  // namespace taflhall::cli
