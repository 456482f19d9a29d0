#include "clients/cli/term/text.hpp"

#include <algorithm>
#include <array>

#include <utf8proc.h>

#include "text/text.hpp"

namespace taflhall::cli {
namespace {

using CodePoint = utf8proc_int32_t;

constexpr int block_gap = 3;

std::vector<CodePoint> code_points_of(std::string_view text) {
  const std::string valid = text::printable(text);
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(valid.data());
  std::vector<CodePoint> codes;
  for (utf8proc_ssize_t at = 0; at < std::ssize(valid);) {
    at += utf8proc_iterate(bytes + at, std::ssize(valid) - at, &codes.emplace_back());
  }
  return codes;
}

std::string ascii_form(CodePoint code) {
  constexpr std::array<std::pair<char32_t, std::string_view>, 14> spellings{{{U'×', "x"},
                                                                             {U'–', "-"},
                                                                             {U'—', "-"},
                                                                             {U'‘', "'"},
                                                                             {U'’', "'"},
                                                                             {U'“', "\""},
                                                                             {U'”', "\""},
                                                                             {U'ð', "d"},
                                                                             {U'þ', "th"},
                                                                             {U'Þ', "Th"},
                                                                             {U'æ', "ae"},
                                                                             {U'Æ', "Ae"},
                                                                             {U'ø', "o"},
                                                                             {U'Ø', "O"}}};
  for (const auto& [character, spelling] : spellings) {
    if (static_cast<CodePoint>(character) == code) return std::string(spelling);
  }
  std::array<CodePoint, 4> parts{};
  const auto count =
      utf8proc_decompose_char(code, parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
  const bool has_ascii_base = count > 0 && count <= std::ssize(parts) && parts[0] < 0x80;
  std::string form(utf8proc_charwidth(code), has_ascii_base ? static_cast<char>(parts[0]) : '?');
  return form;
}

int line_width(const Line& line) {
  int width = 0;
  for (const Span& span : line) width += width_of(span.text);
  return width;
}

}  // namespace

int width_of(std::string_view text) {
  int width = 0;
  for (const CodePoint code : code_points_of(text)) width += utf8proc_charwidth(code);
  return width;
}

int width_of(const Block& block) {
  int width = 0;
  for (const Line& line : block) width = std::max(width, line_width(line));
  return width;
}

std::string to_ascii(std::string_view text) {
  std::string ascii;
  for (const CodePoint code : code_points_of(text)) ascii += ascii_form(code);
  return ascii;
}

Block wrapped(std::string_view text, int width, Style style) {
  Block block;
  int room = -1;
  while (!text.empty()) {
    const auto end = std::min(text.find_first_of(" \n"), text.size());
    const std::string word(text.substr(0, end));
    const int needed = width_of(word);
    if (needed < room) {
      block.back().back().text += " " + word;
      room -= needed + 1;
    } else {
      block.push_back({{word, style}});
      room = width - needed;
    }
    if (text.substr(end).starts_with('\n')) room = -1;
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return block;
}

Block tabulated(Block rows) {
  constexpr int gap = 2;
  std::vector<int> widths;
  for (const Line& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], width_of(row[i].text));
    }
  }
  for (Line& row : rows) {
    while (!row.empty() && row.back().text.empty()) row.pop_back();
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      if (widths[i] > 0) row[i].text.append(widths[i] - width_of(row[i].text) + gap, ' ');
    }
  }
  return rows;
}

Block indented(Block block, int columns) {
  for (Line& line : block) {
    if (!line.empty()) line.insert(line.begin(), Span{std::string(columns, ' ')});
  }
  return block;
}

bool fit_side_by_side(const Block& left, const Block& right, int width) {
  return width_of(left) + block_gap + width_of(right) <= width;
}

Block beside(Block left, const Block& right, int width) {
  if (!fit_side_by_side(left, right, width)) {
    append(left, right);
    return left;
  }
  const int margin = width_of(left) + block_gap;
  left.resize(std::max(left.size(), right.size()));
  for (std::size_t i = 0; i < right.size(); ++i) {
    if (right[i].empty()) continue;
    left[i].push_back({std::string(margin - line_width(left[i]), ' ')});
    left[i].insert(left[i].end(), right[i].begin(), right[i].end());
  }
  return left;
}

void append(Block& block, const Block& more) {
  block.insert(block.end(), more.begin(), more.end());
}

}  // namespace taflhall::cli
