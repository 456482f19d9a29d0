#include "clients/cli/analysis/explore.hpp"

#include "clients/cli/analysis/study_commands.hpp"
#include "clients/cli/play/solo_board.hpp"

namespace taflhall::cli {
namespace {

class AnalysisBoard final : public SoloBoard {
 public:
  AnalysisBoard(Study& study, Console& console) : study_(study), console_(console) {}

  void begin() override {
    if (const Outcome outcome = study_.go_to(0); !outcome) throw Failure(outcome.error());
  }
  Scene scene() const override { return study_.scene(); }
  Outlook& outlook() override { return study_.outlook(); }
  std::string link() const override { return study_.link(); }

  std::string advice() const override {
    return "Type a move for either side, next, back or help. Tab completes.";
  }
  std::string prompt() const override {
    if (!study_.is_online()) return "offline> ";
    return study_.is_thinking() ? "thinking> " : "analysis> ";
  }
  std::vector<std::string> commands() const override { return study_command_words(); }

  Outcome obey(const Order& order) override {
    return cli::obey(study_, console_, order.text.empty() ? parse_order("next") : order);
  }
  void step(int input_fd, Instant deadline) override { study_.step(input_fd, deadline); }
  /// So a script gets every position's evaluation.
  bool is_busy() const override { return study_.is_thinking(); }

 private:
  Study& study_;
  Console& console_;
};

}  // namespace

void explore(Study& study, Console& console) {
  AnalysisBoard board(study, console);
  take_orders(board, console);
}

}  // namespace taflhall::cli
