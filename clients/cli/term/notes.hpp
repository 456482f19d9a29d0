#pragma once

#include <deque>

#include "clients/cli/term/display.hpp"

namespace taflhall::cli {

/// What would scroll past on a plain terminal, kept for the few rows that a screen has to spare:
/// the latest messages, and over them a page that the player has asked for.
class Notes {
 public:
  static constexpr std::size_t max_lines = 200;

  enum class Life { lasting, until_next_order };

  void add(const Block& block, Life life);
  void clear() { notes_.clear(); }
  Block all() const;

  void open(Page page);

  /// Goes on to the rest of the page, or closes it. False if none is open.
  bool turn_page();

  /// A new order closes the page, and makes the last one's errors stale.
  void on_order();

  /// At most `rows` rows: the open page, or else `heading` and the latest messages.
  Block draw(const Block& heading, const Display& display, int rows);

 private:
  struct Note {
    Line line;
    Life life;
  };

  /// As many of the last `count` notes as fit whole, or else the start of the last.
  Block latest(std::size_t count, int width, int rows) const;
  Block draw_page(const Display& display, int rows);

  std::deque<Note> notes_;
  Page page_;
  std::size_t added_since_page_ = 0;
  int first_row_ = 0;
  std::optional<int> next_row_;  // if the page goes on beyond what was last drawn
};

}  // namespace taflhall::cli
