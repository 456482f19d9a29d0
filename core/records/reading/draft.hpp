#pragma once

#include <functional>

#include "core/records/reading/text_line.hpp"

namespace taflhall::core::records {

/// A record that is being read. It knows which line of play is being written, and which move a
/// comment is about, and it refuses to grow far past the bounds of Annotations.
class Draft {
 public:
  explicit Draft(std::size_t line) : record{line} {}

  Record record;

  [[nodiscard]] bool has_moves() const { return !record.moves().empty() || !is_one_line(); }
  [[nodiscard]] bool is_in_variation() const { return present_ != 0; }

  void add_tag(Tag tag, std::size_t line);
  void add_comment(const Bracket& bracket);

  void go_to_main_line() { present_ = 0; }
  /// Goes to that turn of a variation. `gaps` is how many the row begins with.
  void go_to(const Address& address, int gaps, std::size_t line);
  /// Has `read` write a variation in place of the latest move. False if there is no such move.
  bool read_alternative(std::size_t line, const std::function<void()>& read);

  void begin_turn(int number);
  void add_gap();
  void add_move(RecordedMove move);
  void add_mark(std::string_view signs);

  /// Passes over the rest of the present variation, with a warning.
  void cut_variation(std::size_t line, const words::Phrase& why);
  /// Only the first fault is kept.
  void fail(std::size_t line, words::Phrase phrase);

 private:
  struct Turn {
    std::size_t first = 0;  // the place of its first move
    int gaps = 0;           // the slots before that
  };

  /// What is known of each of the record's lines.
  struct Outline {
    std::size_t depth = 0;
    std::map<int, Turn> turns;  // by number
    std::optional<int> turn;    // the latest
    std::map<Fork, std::size_t> variations;
    bool is_cut = false;
  };

  [[nodiscard]] bool is_one_line() const { return record.lines.size() == 1; }
  [[nodiscard]] bool is_cut() const { return outlines_[present_].is_cut; }
  [[nodiscard]] std::optional<std::size_t> branch_at(std::size_t parent, Fork fork, int gaps) const;
  /// Makes it the present line, unless there may be no more.
  bool open_variation(std::size_t parent, std::optional<std::size_t> branch, std::size_t line);
  void add_text(std::size_t place, std::string_view text, std::size_t line);
  bool has_room_for(std::size_t bytes, std::size_t line);

  std::vector<Outline> outlines_ = std::vector<Outline>(1);
  std::size_t present_ = 0;
  std::size_t variation_moves_ = 0;
  std::size_t text_bytes_ = 0;
};

}  // namespace taflhall::core::records
