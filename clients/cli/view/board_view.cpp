#include "clients/cli/view/board_view.hpp"

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/view/theme.hpp"

namespace taflhall::cli {
namespace {

using Camps = protocol::BySide<std::vector<std::string>>;

constexpr Colour bright_ink = 231;

class SquarePainter {
 public:
  SquarePainter(const protocol::Variant& variant, const Position& position,
                const Highlights& highlights, const Display& display)
      : special_(variant.special),
        position_(position),
        highlights_(highlights),
        last_(highlights.last.value_or(protocol::PlayedMove{})),
        display_(display),
        palette_(palette_for(variant)),
        marks_(marks_for(display)) {}

  /// Three columns: the piece or mark, and brackets where there is no colour to show a move.
  Span paint(const std::string& square) const {
    Span span = content(square);
    span.style.paper = paper(square);
    span.style = spotlight(square).value_or(span.style);
    const std::string_view frame = brackets(square);
    span.text = frame[0] + span.text + frame[1];
    return span;
  }

 private:
  std::optional<Style> spotlight(const std::string& square) const {
    const auto piece = position_.find(square);
    return piece == position_.end() ? std::nullopt : spotlight_on(piece->second, display_);
  }

  /// Empty for an ordinary square.
  std::string_view special_mark(const std::string& square) const {
    if (contains(special_.corners, square)) return marks_.corner;
    if (contains(special_.throne, square)) return marks_.throne;
    if (!special_.camps) return {};
    for (const auto& [side, squares] : *special_.camps) {
      if (contains(squares, square))
        return side == "attackers" ? marks_.attackers_camp : marks_.defenders_camp;
    }
    return {};
  }

  bool is_departure(const std::string& square) const { return square == origin_of(last_.move); }

  bool is_arrival(const std::string& square) const {
    return square == destination_of(last_.move) || square == highlights_.selected;
  }

  std::string_view brackets(const std::string& square) const {
    if (display_.colour) return "  ";
    if (is_arrival(square)) return "[]";
    if (spotlight(square) && !display_.reverses) return "<>";
    return is_departure(square) ? "()" : "  ";
  }

  Span content(const std::string& square) const {
    if (const auto piece = position_.find(square); piece != position_.end()) {
      return piece_glyph(piece->second, display_);
    }
    const auto bright = [](std::string_view mark) {
      return Span{std::string(mark), {.ink = bright_ink}};
    };
    if (contains(highlights_.fatal, square)) return bright(marks_.fatal);
    if (contains(highlights_.reachable, square)) return bright(marks_.reachable);
    if (contains(last_.captures, square)) return bright(marks_.captured);
    if (const auto mark = special_mark(square); !mark.empty()) return bright(mark);
    if (is_departure(square)) return bright(marks_.empty);
    return {std::string(marks_.empty), {.ink = palette_.marking}};
  }

  Colour paper(const std::string& square) const {
    if (contains(last_.captures, square) || contains(highlights_.fatal, square)) {
      return palette_.captured;
    }
    if (is_departure(square) || is_arrival(square) || contains(highlights_.reachable, square)) {
      return palette_.moved;
    }
    return special_mark(square).empty() ? palette_.plain : palette_.special;
  }

  const protocol::SpecialSquares& special_;
  const Position& position_;
  const Highlights& highlights_;
  protocol::PlayedMove last_;
  const Display& display_;
  const Palette& palette_;
  const Marks& marks_;
};

/// Adds a painted square without its first column. A bracket there takes the space before it.
void add_narrow(Line& line, Span square) {
  if (square.text.front() != ' ') line.back().text.back() = square.text.front();
  square.text.erase(0, 1);
  line.push_back(std::move(square));
}

}  // namespace

Block draw_board(const protocol::Variant& variant, const Position& position,
                 const Highlights& highlights, const Display& display, BoardForm form) {
  const int size = std::clamp(variant.size, 0, max_board_size);
  const SquarePainter painter(variant, position, highlights, display);
  const auto file_at = [&](int column) { return form.is_flipped ? size - 1 - column : column; };
  Span files{"  "};
  for (int column = 0; column < size; ++column) {
    files.text.append(form.is_narrow ? 1 : 2, ' ');
    files.text += static_cast<char>('a' + file_at(column));
  }

  Block board{Line{files}};
  for (int row = 0; row < size; ++row) {
    const int rank = form.is_flipped ? row : size - 1 - row;
    Line& line = board.emplace_back(Line{{fmt::format("{:>2} ", rank + 1)}});
    for (int column = 0; column < size; ++column) {
      Span square = painter.paint(square_name(file_at(column), rank));
      form.is_narrow ? add_narrow(line, std::move(square)) : line.push_back(std::move(square));
    }
    if (!form.is_narrow) line.push_back({fmt::format(" {}", rank + 1)});
  }
  if (!form.is_short) board.push_back({files});
  return board;
}

Block draw_legend(const protocol::Variant& variant, const Display& display) {
  const std::string sample = "a1";
  Block legend;
  // Each entry is a real square, painted as the board would paint it.
  const auto explain = [&](const std::string& meaning, const protocol::SpecialSquares& special,
                           const Position& position, const Highlights& highlights) {
    const protocol::Variant board{.family = variant.family, .special = special};
    legend.push_back(
        {SquarePainter(board, position, highlights, display).paint(sample), Span{" " + meaning}});
  };
  for (const auto& kind : variant.pieces) {
    const bool is_officer = kind.name == "commander" || kind.name == "knight";
    explain(is_officer ? kind.side + "' " + kind.name : kind.name, {}, {{sample, kind.symbol[0]}},
            {});
  }
  if (!variant.special.corners.empty()) explain("corner", {.corners = {sample}}, {}, {});
  if (!variant.special.throne.empty()) explain("throne", {.throne = {sample}}, {}, {});
  for (const auto& [side, squares] : variant.special.camps.value_or(Camps()))
    explain(side + "' camp", {.camps = Camps{{side, {sample}}}}, {}, {});
  explain("last move", {}, {}, {protocol::PlayedMove{.move = sample + "-"}});
  explain("captured", {}, {}, {protocol::PlayedMove{.captures = {sample}}});
  return legend;
}

}  // namespace taflhall::cli
