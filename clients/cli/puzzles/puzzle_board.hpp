#pragma once

#include "clients/cli/play/solo_board.hpp"

namespace taflhall::cli {

/// One puzzle after another. The server judges every move.
class PuzzleBoard final : public SoloBoard {
 public:
  /// Those after the `first` are of its variant, and have the `theme`.
  PuzzleBoard(Session& session, Console& console, protocol::PuzzleState first,
              std::optional<std::string> theme);

  void begin() override;
  Scene scene() const override;
  Outlook& outlook() override { return board_.outlook; }
  std::string link() const override;
  std::string advice() const override;
  std::string prompt() const override;
  std::vector<std::string> commands() const override;
  Outcome obey(const Order& order) override;
  void step(int input_fd, Instant deadline) override { session_.next(input_fd, deadline); }

 private:
  struct Command {
    std::string_view name;
    std::string_view argument;
    std::string_view help;
    Outcome (*run)(PuzzleBoard&, const Order&);
  };
  static std::span<const Command> command_table();

  Outcome play(const Order& order);
  Outcome retry();
  void take_back_wrong_move();
  Outcome give_up();
  Outcome go_to_next();
  Outcome list_moves(const Order& order);
  Outcome flip();
  Outcome show_rules();
  Outcome show_help();
  Outcome answer(Page page);

  /// Shows the puzzle that is the reply.
  Outcome ask(protocol::Request request);
  Block description() const;

  Session& session_;
  Console& console_;
  std::optional<std::string> theme_;
  protocol::PuzzleState puzzle_;
  Game board_;
};

}  // namespace taflhall::cli
