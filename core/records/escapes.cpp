#include "core/records/escapes.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::core::records {
namespace {

constexpr std::string_view mark_opener = "(mark:";
constexpr std::string_view shapes_opener = "(shapes:";
constexpr std::string_view mark_signs = "+-!?#";
/// Enough for the most shapes that a position may have.
constexpr std::size_t max_extra_bytes = 20 * Annotations::max_shapes;

std::optional<char> escape_at(std::string_view text) {
  unsigned char byte = 0;
  const bool is_escape =
      text.size() >= 3 && text[0] == '%' &&
      std::from_chars(&text[1], text.data() + 3, byte, 16).ptr == text.data() + 3;
  return is_escape ? std::optional(static_cast<char>(byte)) : std::nullopt;
}

/// A comment is left as near to plain text as it can be, since OpenTafl shows it as it is.
std::string escape(std::string_view text, Within within, bool is_note) {
  std::string escaped;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char c = text.front();
    const auto byte = static_cast<unsigned char>(c);
    const bool is_special =
        ((byte < ' ' || byte == 0x7F) && (!is_note || c != '\n')) || c == '[' || c == ']' ||
        c == '|' || (c == '%' && (!is_note || escape_at(text))) ||
        (is_note && (text.starts_with(mark_opener) || text.starts_with(shapes_opener))) ||
        // OpenTafl takes "1. " for the first turn, even inside a tag.
        (within == Within::tag && c == ' ' && escaped.ends_with("1."));
    escaped += is_special ? fmt::format("%{:02X}", byte) : std::string{c};
  }
  return escaped;
}

std::optional<Shape> parse_shape(std::string_view text, const Board& board) {
  const auto words = scan::split(text, " ");
  if (words.size() != 2) return std::nullopt;
  const auto* brush = std::ranges::find(brushes, words[0]);
  const auto along = parse_move(words[1]);
  const bool is_sound = brush != brushes.end() && along && board.contains(along->to) &&
                        (along->is_placement() || board.contains(along->from));
  return is_sound ? std::optional(Shape{*along, *brush}) : std::nullopt;
}

/// Takes a mark or shapes from the front of `text`. What is not understood stays a comment.
bool take_extra(std::string_view& text, Note& note, const Board& board) {
  const bool is_mark = text.starts_with(mark_opener);
  if (!is_mark && !text.starts_with(shapes_opener)) return false;
  const auto end = text.substr(0, max_extra_bytes).find(')');
  if (end == std::string_view::npos) return false;
  const auto inside = text.substr(0, end).substr((is_mark ? mark_opener : shapes_opener).size());
  if (is_mark) {
    if (inside.find_first_not_of(mark_signs) != std::string_view::npos) return false;
    note.mark = fit_mark(note.mark + std::string(inside));
  } else {
    std::vector<Shape> shapes = note.shapes;
    for (const auto listed : scan::split(inside, ",")) {
      const auto shape = parse_shape(listed, board);
      if (!shape || shapes.size() == Annotations::max_shapes) return false;
      shapes.push_back(*shape);
    }
    note.shapes = std::move(shapes);
  }
  text.remove_prefix(end + 1);
  return true;
}

}  // namespace

std::string escape_tag(std::string_view value) { return escape(value, Within::tag, false); }

std::string unescape(std::string_view value) {
  std::string text;
  while (!value.empty()) {
    const auto byte = escape_at(value);
    text += byte.value_or(value[0]);
    value.remove_prefix(byte ? 3 : 1);
  }
  return text;
}

std::string write_note(const Note& note, Within within) {
  std::vector<std::string> parts;
  if (!note.comment.empty()) parts.push_back(escape(note.comment, within, true));
  if (!note.mark.empty()) parts.push_back(fmt::format("{}{})", mark_opener, note.mark));
  std::vector<std::string> shapes;
  shapes.reserve(note.shapes.size());
  for (const auto& [along, brush] : note.shapes)
    shapes.push_back(fmt::format("{} {}", brush, to_text(along)));
  if (!shapes.empty())
    parts.push_back(fmt::format("{}{})", shapes_opener, scan::join(shapes, ", ")));
  return scan::join(parts, " ");
}

Note read_note(const Note& written, bool is_escaped, const Board& board) {
  Note note{.mark = written.mark};
  std::string comment;
  for (std::string_view rest = written.comment; !rest.empty();) {
    if (take_extra(rest, note, board)) continue;
    comment += rest.front();
    rest.remove_prefix(1);
  }
  note.comment = tidy_text(is_escaped ? unescape(comment) : comment);
  return note;
}

std::string tidy_text(std::string_view text) {
  // In pieces, since text::printable takes many times the memory of what it is given.
  constexpr std::size_t piece_bytes = 4096;
  std::string tidied;
  for (text = scan::trim(text); !text.empty();) {
    std::size_t end =
        std::min({text.substr(0, piece_bytes).find_first_of("\n\t"), piece_bytes, text.size()});
    for (int n = 0; n < 3 && end < text.size() && (text[end] & 0xC0) == 0x80; ++n) ++end;
    tidied += end > 0 ? text::printable(text.substr(0, end)) : (text[0] == '\n' ? "\n" : " ");
    text.remove_prefix(std::max<std::size_t>(end, 1));
  }
  return tidied;
}

std::string fit_mark(std::string_view signs) {
  std::string mark;
  for (const char sign : signs) {
    if (mark_signs.find(sign) != std::string_view::npos &&
        mark.size() < Annotations::max_mark_length)
      mark += sign;
  }
  return mark;
}

}  // namespace taflhall::core::records
