#include "clients/cli/analysis/study.hpp"

#include "clients/cli/base/strings.hpp"
#include "clients/cli/play/solo_board.hpp"
#include "clients/cli/view/evaluation_view.hpp"

namespace taflhall::cli {

Study::Study(Session& session, Console& console, Game subject)
    : session_(session),
      console_(console),
      subject_(std::move(subject)),
      board_{.variant = subject_.variant,
             .state{.players = subject_.state.players},
             .is_custom = subject_.is_custom} {
  for (const auto& played : subject_.history) main_line_.push_back(played.move);
  line_ = main_line_;
  for (const std::string& side : board_.variant.sides) {
    auto& player = board_.state.players[side];
    if (!player) player = protocol::Player{.name = capitalised(side)};
  }
}

Outcome Study::go_to(std::size_t ply) { return visit(line_, std::min(ply, length())); }

Outcome Study::play(const std::string& typed) {
  const std::string move = board_.in_full(typed);
  if (ply() < length() && line_[ply()] == move) return go_to(ply() + 1);
  Moves line = line_;
  line.resize(ply());
  const bool extends_main_line = !has_game() && line == main_line_;
  line.push_back(move);
  if (std::ranges::mismatch(line, main_line_).in1 == line.end()) line = main_line_;
  if (!extends_main_line) return visit(std::move(line), ply() + 1);
  main_line_.push_back(move);
  Outcome outcome = visit(std::move(line), ply() + 1);
  if (!outcome) main_line_.pop_back();
  return outcome;
}

Outcome Study::play_best() {
  while (is_thinking() && is_online()) step();
  if (!evaluation_ || evaluation_->line.empty())
    return tl::make_unexpected("There is no best line here.");
  return play(std::string(evaluation_->line.front().move));
}

Outcome Study::return_to_main_line() { return visit(main_line_, std::min(ply(), shared_moves())); }

Outcome Study::toggle_evaluation() {
  evaluates_ = !evaluates_;
  if (evaluates_) return go_to(ply());
  search_.reset();
  if (!console_.has_screen()) console_.say(evaluation_off_message);
  return Then::carry_on;
}

Outcome Study::show_rules() {
  if (is_cut_off(session_, console_)) return tl::make_unexpected(cut_off_message);
  console_.answer(
      rules_page(session_.ask<protocol::Rules>(protocol::GetRules{subject_.variant_to_ask_for()})));
  if (is_thinking()) think_again();  // its result may have gone by during the wait
  return Then::carry_on;
}

void Study::step(int input_fd, Instant deadline) {
  const auto message = session_.next(input_fd, deadline);
  if (!message || !search_) return;
  if (std::holds_alternative<protocol::Welcome>(message->event)) return think_again();
  const auto* evaluation = std::get_if<protocol::Evaluation>(&message->event);
  if (!evaluation || evaluation->search != search_ || !evaluation->done) return;
  search_.reset();
  evaluation_ = *evaluation;
  if (!console_.has_screen())
    console_.show(draw_evaluation(board_.variant, *evaluation, console_.display()));
}

std::size_t Study::shared_moves() const {
  return std::ranges::mismatch(line_, main_line_).in1 - line_.begin();
}

Outcome Study::visit(Moves line, std::size_t ply) {
  if (is_cut_off(session_, console_)) return tl::make_unexpected(cut_off_message);
  Moves played = line;
  played.resize(ply);
  const bool was_thinking = std::exchange(search_, std::nullopt).has_value();
  auto analysis = ask(played, evaluates_);
  std::string excuse;
  if (!analysis && evaluates_ &&
      (is_transient(analysis.error()) ||
       analysis.error().code == protocol::ErrorCode::in_progress)) {
    excuse = analysis.error().message;
    analysis = ask(played, false);
  }
  if (!analysis) {
    if (was_thinking) think_again();
    return tl::make_unexpected(analysis.error().message);
  }
  line_ = std::move(line);
  set_board(std::move(*analysis));
  draw();
  if (std::exchange(excuse_, excuse) != excuse && !excuse.empty()) console_.warn(excuse);
  return Then::carry_on;
}

void Study::think_again() {
  Moves played = line_;
  played.resize(ply());
  const auto analysis = ask(played, true);
  search_ = analysis ? analysis->search : std::nullopt;
  if (!analysis) console_.warn(analysis.error().message);
}

tl::expected<protocol::Analysis, protocol::Error> Study::ask(const Moves& moves, bool evaluate) {
  protocol::Analyse request{
      .variant = subject_.variant_to_ask_for(), .moves = moves, .evaluate = evaluate};
  if (subject_.has_own_start()) request.setup = subject_.start;
  protocol::Event reply = session_.reply_to(session_.send(std::move(request)));
  if (const auto* error = std::get_if<protocol::Error>(&reply)) return tl::make_unexpected(*error);
  return reply_as<protocol::Analysis>(std::move(reply));
}

void Study::set_board(protocol::Analysis analysis) {
  protocol::State& state = board_.state;
  state.status = analysis.result ? protocol::Status::over : protocol::Status::playing;
  state.turn = std::move(analysis.turn);
  state.position = std::move(analysis.position);
  state.hand = std::move(analysis.hand);
  state.runner = std::move(analysis.runner);
  state.verdict = std::move(analysis.verdict);
  state.legal = std::move(analysis.legal);
  state.fatal = std::move(analysis.fatal);
  board_.history = std::move(analysis.history);
  state.last = board_.history.empty() ? std::nullopt : std::optional(board_.history.back());
  search_ = analysis.search;
  evaluation_.reset();
}

}  // namespace taflhall::cli
