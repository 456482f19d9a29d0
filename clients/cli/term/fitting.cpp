#include "clients/cli/term/fitting.hpp"

#include <algorithm>

#include <unicode/utf8.h>

#include "text/text.hpp"

namespace taflhall::cli {
namespace {

std::size_t first_character_bytes(std::string_view text) {
  std::size_t bytes = 1;
  while (bytes < text.size() && U8_IS_TRAIL(text[bytes])) ++bytes;
  return bytes;
}

void fold_into(Block& rows, const Line& line, int width, int hang) {
  rows.emplace_back();
  int room = width;
  for (const Span& span : line) {
    const std::string printable = text::printable(span.text);
    for (std::string_view rest = printable; !rest.empty();) {
      // A word, with the spaces before it.
      const auto start = std::min(rest.find_first_not_of(' '), rest.size());
      std::string_view word = rest.substr(0, rest.find(' ', start));
      if (width_of(word) > room && room < width - hang) {
        rows.push_back({{std::string(hang, ' ')}});
        room = width - hang;
        rest.remove_prefix(start);
        continue;
      }
      word = word.substr(0, std::max(start_of(word, room).size(), first_character_bytes(word)));
      rows.back().push_back({std::string(word), span.style});
      room -= width_of(word);
      rest.remove_prefix(word.size());
    }
  }
}

}  // namespace

std::string_view start_of(std::string_view text, int width) {
  std::size_t end = 0;
  while (end < text.size()) {
    const std::size_t bytes = first_character_bytes(text.substr(end));
    width -= width_of(text.substr(end, bytes));
    if (width < 0) break;
    end += bytes;
  }
  return text.substr(0, end);
}

Line clipped(const Line& line, int width) {
  Line kept;
  for (const Span& span : line) {
    const int needed = width_of(span.text);
    if (needed > width) {
      kept.push_back({std::string(start_of(span.text, width)), span.style});
      break;
    }
    kept.push_back(span);
    width -= needed;
  }
  return kept;
}

Block folded(const Block& block, int width, int hang) {
  Block rows;
  for (const Line& line : block) fold_into(rows, line, std::max(width, hang + 1), hang);
  return rows;
}

Block flowed(const Block& cells, int width) {
  constexpr int gap = 2;
  const int pitch = width_of(cells) + gap;
  const std::size_t across = std::max((width + gap) / pitch, 1);
  Block rows;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i % across == 0) {
      rows.emplace_back();
    } else {
      rows.back().push_back({std::string(pitch - width_of(Block{cells[i - 1]}), ' ')});
    }
    rows.back().insert(rows.back().end(), cells[i].begin(), cells[i].end());
  }
  return rows;
}

Block first_rows(Block block, int count) {
  block.resize(std::clamp(count, 0, height_of(block)));
  return block;
}

Block last_rows(Block block, int count) {
  block.erase(block.begin(), block.end() - std::clamp(count, 0, height_of(block)));
  return block;
}

}  // namespace taflhall::cli
