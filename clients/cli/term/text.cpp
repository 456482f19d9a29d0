#include "clients/cli/term/text.hpp"

#include <algorithm>
#include <array>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "text/text.hpp"

namespace taflhall::cli {
namespace {

using CodePoint = UChar32;

constexpr int block_gap = 3;

std::vector<CodePoint> code_points_of(std::string_view text) {
  const auto valid = icu::UnicodeString::fromUTF8(text::printable(text));
  std::vector<CodePoint> codes;
  for (int at = 0; at < valid.length(); at = valid.moveIndex32(at, 1))
    codes.push_back(valid.char32At(at));
  return codes;
}

/// Not wcwidth(), whose answer depends on the locale.
int columns_of(CodePoint code) {
  constexpr CodePoint soft_hyphen = 0xAD;
  if (code == soft_hyphen) return 1;
  if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_MC_MASK | U_GC_ME_MASK | U_GC_CF_MASK |
                              U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) != 0)
    return 0;
  const auto width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

/// The letter without its accents.
CodePoint base_of(CodePoint code) {
  UErrorCode status = U_ZERO_ERROR;
  const auto* decomposer = icu::Normalizer2::getNFDInstance(status);
  icu::UnicodeString parts;
  if (decomposer == nullptr || !static_cast<bool>(decomposer->getDecomposition(code, parts)))
    return code;
  return parts.char32At(0);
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
  const CodePoint base = base_of(code);
  std::string form(columns_of(code), base < 0x80 ? static_cast<char>(base) : '?');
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
  for (const CodePoint code : code_points_of(text)) width += columns_of(code);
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
