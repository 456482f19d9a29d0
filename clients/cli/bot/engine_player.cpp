#include "clients/cli/bot/engine_player.hpp"

#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/base/failure.hpp"
#include "clients/cli/base/strings.hpp"
#include "clients/cli/play/move_text.hpp"
#include "clients/cli/view/clocks.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

/// OpenTafl sends its move just before it makes it on its own board.
constexpr std::chrono::milliseconds time_to_apply_move{20};

std::string position_command(const Game& game) {
  std::string command = "position " + game.state.position;
  if (!game.state.hand) return command;
  for (const std::string& side : game.variant.sides)
    command += fmt::format(" {}", game.in_hand(side));
  return command;
}

std::string moves_command(const std::vector<std::string>& moves, const Game& game) {
  return fmt::format("opponent-move {} {}", fmt::join(moves, "|"), game.state.position);
}

/// The protocol cannot name the piece that must go on. So an engine that arrives between two steps
/// is given the board as the turn began, and then the steps.
std::vector<std::string> commands_to_reach(const Game& game) {
  const std::string side = "side " + game.state.turn;
  if (!game.state.runner || game.history.empty()) return {position_command(game), side};
  auto first_step = std::prev(game.history.end());
  while (first_step != game.history.begin() && first_step->continues.value_or(false)) --first_step;
  Position board = read_position(game.start.position);
  for (auto played = game.history.begin(); played != first_step; ++played) replay(*played, board);
  std::vector<std::string> steps;
  for (auto step = first_step; step != game.history.end(); ++step) steps.push_back(step->move);
  return {"position " + write_position(board, game.variant.size), side, moves_command(steps, game)};
}

/// None by correspondence, or the engine would think for hours.
std::optional<std::string> clock_command(const Game& game) {
  if (!has_live_clock(game)) return std::nullopt;
  const Instant time = now();
  const auto first_move = first_move_time(game, time);
  std::string times;
  std::string periods;
  for (const std::string& side : game.variant.sides) {
    ClockFace face = face_of(game, side, time).value_or(ClockFace());
    // A period, or a share of a long clock, could be more than a first move is allowed.
    if (first_move) face = {std::min(face.time, *first_move * 10)};
    times += fmt::format(" {}{}", face.time.count(), face.in_byoyomi ? "*" : "");
    periods += fmt::format(" {}", face.periods);
  }
  const auto period = std::chrono::floor<std::chrono::seconds>(period_of(game));
  return fmt::format("clock{} {}{}", times, first_move ? 0 : period.count(), periods);
}

int finish_code(const Game& game) {
  const auto& result = game.state.result;
  if (!result || result->reason == "aborted") return 0;
  if (!result->winner) return 1;
  return result->winner == game.variant.sides.at(0) ? 2 : 3;
}

}  // namespace

EnginePlayer::EnginePlayer(std::string command, Console& console, bool verbose)
    : command_(std::move(command)), console_(console), verbose_(verbose) {
  process_.emplace(command_, console_, verbose_);
}

EnginePlayer::Moment EnginePlayer::moment_of(const Game& game) {
  return {game.state.game, game.state.epoch, game.state.ply};
}

void EnginePlayer::ask_for_move(const Game& game) {
  if (thinking_about_ == moment_of(game)) return;
  if (thinking_about_) {
    // The protocol cannot stop a search, and a late move would pass for the answer to this one.
    process_.emplace(command_, console_, verbose_);
    board_.reset();
    thinking_about_.reset();
  }
  if (!process_->is_ready()) return;
  std::this_thread::sleep_until(busy_until_);
  catch_up(game);
  // The protocol has the clock after `play`, but OpenTafl uses only one that came before.
  const auto clock = clock_command(game);
  if (clock) process_->say(*clock);
  process_->say("play " + game.state.turn);
  if (clock) process_->say(*clock);
  thinking_about_ = moment_of(game);
  owes_confirmation_ = false;
}

std::optional<std::string> EnginePlayer::listen(const Game& game) {
  constexpr int max_lines = 1000;  // a flood must not keep us from the server
  constexpr std::string_view move_word = "move ";
  if (owes_confirmation_ && board_ == moment_of(game)) {
    owes_confirmation_ = false;
    process_->say("move " + game.state.position);
  }
  for (int count = 0; count < max_lines; ++count) {
    const auto line = process_->hear();
    if (!line) break;
    if (thinking_about_ && line->starts_with(move_word))
      return take_move(game, trimmed(std::string_view(*line).substr(move_word.size())));
    if (board_ && board_->game == game.state.game) answer_question(game, trimmed(*line));
  }
  return std::nullopt;
}

void EnginePlayer::finish(const Game& game) {
  if (std::exchange(board_, std::nullopt))
    process_->say(fmt::format("finish {}", finish_code(game)));
}

void EnginePlayer::catch_up(const Game& game) {
  auto missed = moves_missed(game);
  if (!missed) {
    process_->say("rules " + game.variant.rules);
    board_ = Moment{game.state.game, game.state.epoch, 0};
    if (!game.has_own_start()) missed = moves_missed(game);
  }
  if (!missed) {
    for (const std::string& command : commands_to_reach(game)) process_->say(command);
  } else if (!missed->empty()) {
    process_->say(moves_command(*missed, game));
  }
  board_ = moment_of(game);
}

std::optional<std::vector<std::string>> EnginePlayer::moves_missed(const Game& game) const {
  const std::int64_t played = std::ssize(game.history);
  if (!board_ || board_->game != game.state.game || board_->epoch != game.state.epoch ||
      board_->ply > played || played != game.state.ply) {
    return std::nullopt;
  }
  std::vector<std::string> moves;
  for (std::int64_t ply = board_->ply; ply < played; ++ply) {
    if (game.history[ply].side == game.side) return std::nullopt;
    moves.push_back(game.history[ply].move);
  }
  return moves;
}

std::optional<std::string> EnginePlayer::take_move(const Game& game, std::string_view text) {
  busy_until_ = now() + time_to_apply_move;
  const bool is_wanted = std::exchange(thinking_about_, std::nullopt) == moment_of(game);
  if (!is_wanted || game.state.status != protocol::Status::playing) {
    board_.reset();
    return std::nullopt;
  }
  auto move = parse_move(text);
  if (!move || !contains(game.legal(), *move)) {
    throw Failure(fmt::format("The engine played {}, which is not a legal move in game {}.",
                              text::excerpt(text), game.state.game));
  }
  board_ = Moment{game.state.game, game.state.epoch, game.state.ply + 1};
  owes_confirmation_ = true;
  return move;
}

void EnginePlayer::answer_question(const Game& game, std::string_view question) {
  if (question == "rules") process_->say("rules " + game.variant.rules);
  if (question == "position") process_->say(position_command(game));
  if (question == "side") process_->say("side " + game.side.value_or(""));
  if (question != "clock") return;
  if (const auto clock = clock_command(game)) process_->say(*clock);
}

}  // namespace taflhall::cli
