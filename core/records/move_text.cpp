#include "core/records/move_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/records/escapes.hpp"

namespace taflhall::core::records {
namespace {

/// OpenTafl cannot read a move with more marks than this, and a move with none claims nothing.
constexpr std::size_t max_marks = 4;
/// An address has one letter for it.
constexpr int last_slot = 'z' - 'a';

/// Whether OpenTafl reads it straight after a move. Any other mark goes in the comment.
bool is_opentafl_mark(std::string_view mark) {
  return mark == "+" || mark == "++" || mark == "-" || mark == "--";
}

/// Where a move stands among its line's rows.
struct Cell {
  int turn = 1;
  int slot = 0;
};

class MoveWriter {
 public:
  MoveWriter(const Game& game, const Annotations& annotations)
      : game_(game), annotations_(annotations) {
    for (std::size_t n = 0; n < annotations.variations.size(); ++n) {
      const Variation& variation = annotations.variations[n];
      forks_.emplace(Place{variation.parent, variation.ply}, n + 1);
    }
  }

  std::string write() && {
    write_line({.moves = game_.history(), .start = game_.start()});
    return std::move(text_) + '\n';
  }

 private:
  struct Run {
    std::size_t line = 0;
    int ply = 0;
    std::span<const Ply> moves;
    Position start;
    int slot = 0;
    std::string address;  // of the line, up to the number of a turn
  };

  // NOLINTNEXTLINE(misc-no-recursion): a record's depth is bounded
  void write_line(const Run& run) {
    Position position = run.start;
    Cell cell{1, run.slot};
    std::optional<Cell> before;
    std::vector<std::string> comments;
    std::vector<Run> waiting;  // the variations of the present row
    for (std::size_t n = 0; n < run.moves.size(); ++n) {
      const Place place{run.line, run.ply + static_cast<int>(n)};
      if (!before || before->turn != cell.turn) {
        if (before) end_row(comments, waiting);
        text_ += fmt::format("\n{}{}{}.", run.address, cell.turn, run.line == 0 ? "" : "a");
        for (int gap = 0; gap < cell.slot; ++gap) text_ += " .....";
      }
      add_forks(waiting, run, place, position, before, cell);

      const Ply& ply = run.moves[n];
      text_ += ' ' + move_text(ply, position);
      const auto found = annotations_.notes.find({place.line, place.ply + 1});
      Note note = found == annotations_.notes.end() ? Note{} : found->second;
      if (!ply.move.is_placement() && is_opentafl_mark(note.mark))
        text_ += std::exchange(note.mark, "");
      comments.push_back(write_note(note, Within::comment));
      game_.rules().play(position, ply.move);
      before = std::exchange(cell, cell_after(cell, ply.side, position));
    }
    const Place end{run.line, run.ply + static_cast<int>(run.moves.size())};
    add_forks(waiting, run, end, position, before, cell);
    end_row(comments, waiting);
  }

  /// A row has a turn of the side that began, and then one of the other's.
  [[nodiscard]] Cell cell_after(Cell cell, Side mover, const Position& next) const {
    const Side first = game_.start().turn;
    const bool goes_on = next.is_mid_turn() || (mover == first && next.turn != first);
    if (goes_on && cell.slot < last_slot) return {cell.turn, cell.slot + 1};
    return {cell.turn + 1, next.turn == first ? 0 : 1};
  }

  /// Within a variation OpenTafl's program names the move before the fork, and not the one that is
  /// replaced. That is followed wherever a reader can tell it from the other.
  void add_forks(std::vector<Run>& waiting, const Run& run, Place place, const Position& position,
                 std::optional<Cell> before, Cell cell) {
    const Cell named = run.line != 0 && before && before->slot != cell.slot ? *before : cell;
    for (auto [fork, end] = forks_.equal_range(place); fork != end; ++fork) {
      const std::string at =
          fmt::format("{}{}{}.", run.address, named.turn, static_cast<char>('a' + named.slot));
      waiting.push_back({fork->second, place.ply, annotations_.variations[fork->second - 1].moves,
                         position, cell.slot, fmt::format("{}{}.", at, ++times_forked_[at])});
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion)
  void end_row(std::vector<std::string>& comments, std::vector<Run>& waiting) {
    if (!std::ranges::all_of(comments, &std::string::empty)) {
      // Always with a bar, so that no comment is taken for a tag.
      comments.resize(std::max<std::size_t>(comments.size(), 2));
      for (const std::string& comment : comments)
        text_.append(&comment == &comments.front() ? "\n[" : "|").append(comment);
      text_ += ']';
    }
    comments.clear();
    for (const Run& variation : std::exchange(waiting, {})) write_line(variation);
  }

  /// "Ne6^=e8xce7/f8"
  [[nodiscard]] std::string move_text(const Ply& ply, const Position& position) const {
    const auto with_piece = [&](Square square) {
      const auto piece = position.board.at(square);
      const bool is_special = piece && piece->kind != Kind::soldier;
      return (is_special ? std::string{game_.profile().family.pieces[*piece].symbol} : "") +
             to_text(square);
    };
    std::string text;
    if (!ply.move.is_placement()) {
      const bool is_jump = Rules::is_jump(position, ply.move);
      const bool is_run = position.is_mid_turn();
      text = with_piece(ply.move.from) + (is_jump ? "^" : "") + (is_run ? "=" : "") +
             (is_jump || is_run ? "" : "-");
    }
    text += to_text(ply.move.to);
    for (std::size_t n = 0; n < ply.captures.size() && ply.captures.size() <= max_marks; ++n)
      text += (n == 0 ? "x" : "/") + with_piece(ply.captures[n]);
    return text;
  }

  const Game& game_;
  const Annotations& annotations_;
  std::multimap<Place, std::size_t> forks_;  // each variation, by where it leaves its parent
  std::map<std::string, int> times_forked_;
  std::string text_;
};

}  // namespace

std::string write_moves(const Game& game, const Annotations& annotations) {
  return MoveWriter(game, annotations).write();
}

}  // namespace taflhall::core::records
