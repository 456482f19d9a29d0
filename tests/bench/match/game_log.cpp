#include "tests/bench/match/game_log.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::bench {
namespace {

constexpr std::string_view no_moves = "-";

std::string heading_of(const Terms& terms) {
  return fmt::format("# {:?} {:?} --seed {} --move-time {} --clock {} --max-plies {}",
                     terms.commands[0], terms.commands[1], terms.seed, terms.move_ms,
                     terms.clock_ms, terms.max_plies);
}

std::string moves_text(const std::vector<core::Move>& moves) {
  std::vector<std::string> texts(moves.size());
  std::ranges::transform(moves, texts.begin(), [](core::Move move) { return core::to_text(move); });
  return moves.empty() ? std::string(no_moves) : core::scan::join(texts, " ");
}

std::optional<std::vector<core::Move>> read_moves(std::string_view text) {
  std::vector<core::Move> moves;
  if (text == no_moves) return moves;
  for (const auto word : core::scan::split(text, " ")) {
    const auto move = core::parse_move(word);
    if (!move) return std::nullopt;
    moves.push_back(*move);
  }
  return moves;
}

}  // namespace

GameLog::GameLog(const Terms& terms) : path_(terms.log) {
  if (path_.empty()) return;
  const std::string heading = heading_of(terms);
  std::string last_heading;
  std::uintmax_t whole_bytes = 0;
  std::ifstream earlier(path_);
  for (std::string line; std::getline(earlier, line) && !earlier.eof();) {
    whole_bytes += line.size() + 1;
    if (line.starts_with("# \""))
      last_heading = line;
    else if (last_heading.empty())
      break;
    else if (last_heading == heading)
      read_game(line);
  }
  if (earlier.is_open() && std::filesystem::file_size(path_) > 0) {
    if (last_heading.empty()) throw std::runtime_error(path_ + " is not the log of a match");
    std::filesystem::resize_file(path_, whole_bytes);  // the last line may have been cut short
  }
  file_.open(path_, std::ios::app);
  if (last_heading != heading) write(heading);
}

void GameLog::read_game(std::string_view line) {
  const auto damaged = [&] {
    return std::runtime_error(fmt::format("{} has a bad line: {}", path_, core::scan::quote(line)));
  };
  auto fields = core::scan::split(line, "\t");
  if (fields.size() != 7) throw damaged();
  const auto pair = core::scan::take_number(fields[1]);
  const auto* result = std::ranges::find(result_names, fields[3]);
  const auto opening = read_moves(fields[5]);
  const auto moves = read_moves(fields[6]);
  if (!pair || result == result_names.end() || !opening || !moves) throw damaged();
  const core::Side side = fields[2] == "one" ? core::Side::one : core::Side::two;
  earlier_[{std::string(fields[0]), *pair, side}] = {
      static_cast<Result>(result - result_names.begin()), std::string(fields[4]), *opening, *moves};
}

const PlayedGame* GameLog::find(const Fixture& fixture) const {
  const auto found = earlier_.find(fixture);
  return found == earlier_.end() ? nullptr : &found->second;
}

void GameLog::append(const Fixture& fixture, const PlayedGame& game) {
  if (path_.empty()) return;
  write(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}", fixture.variant, fixture.pair,
                    fixture.side == core::Side::one ? "one" : "two", to_text(game.result),
                    game.reason, moves_text(game.opening), moves_text(game.moves)));
}

void GameLog::write(std::string_view line) {
  if (!(file_ << line << '\n' << std::flush)) throw std::runtime_error("cannot write " + path_);
}

}  // namespace taflhall::bench
