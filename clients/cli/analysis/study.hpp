#pragma once

#include "clients/cli/play/game_commands.hpp"
#include "clients/cli/scene/layout.hpp"

namespace taflhall::cli {

inline constexpr std::string_view evaluation_off_message =
    "Evaluation is off. Type eval to have it again.";

/// An analysis board: a main line, a variation that may leave it, and a place on one of them.
/// The server says what each position is, and then what it thinks of it.
class Study {
 public:
  /// `subject` is a finished game, or one with no id whose main line is the first to be played.
  Study(Session& session, Console& console, Game subject);

  /// The position on the board, as a game that has got that far.
  const Game& board() const { return board_; }
  std::size_t ply() const { return board_.history.size(); }
  /// Of the line that the board is on, which may go further than the board has.
  std::size_t length() const { return line_.size(); }
  bool is_online() const { return session_.is_online(); }
  bool is_thinking() const { return search_.has_value(); }
  Outlook& outlook() { return board_.outlook; }
  /// Empty unless the subject is a game.
  std::string link() const;
  Scene scene() const;

  Outcome go_to(std::size_t ply);
  Outcome play(const std::string& typed);
  Outcome play_best();
  Outcome return_to_main_line();
  Outcome toggle_evaluation();
  Outcome show_rules();

  /// Deals with the next thing that happens, or returns when `input_fd` is readable.
  void step(int input_fd = -1, Instant deadline = never);

 private:
  using Moves = std::vector<std::string>;

  bool has_game() const { return !subject_.state.game.empty(); }
  /// How many moves the line shares with the main line.
  std::size_t shared_moves() const;

  Outcome visit(Moves line, std::size_t ply);
  /// For a search that a refused move or a lost connection has cut short.
  void think_again();
  tl::expected<protocol::Analysis, protocol::Error> ask(const Moves& moves, bool evaluate);
  void set_board(protocol::Analysis analysis);

  // In study_view.cpp.
  void draw();
  std::string narrate_position() const;
  std::string narrate_place() const;
  std::string narrate_sequel() const;

  Session& session_;
  Console& console_;
  Game subject_;
  Game board_;
  Moves main_line_;
  Moves line_;
  bool evaluates_ = true;
  std::optional<std::int64_t> search_;
  std::optional<protocol::Evaluation> evaluation_;
  std::string excuse_;  // for the last evaluation that was refused, so that it is given once
};

}  // namespace taflhall::cli
