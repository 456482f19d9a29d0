#include "clients/engine/engine.hpp"

#include <istream>
#include <random>

#include <fmt/format.h>

#include "core/engine/levels.hpp"
#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::engine {
namespace {

namespace search = core::search;
using std::chrono::milliseconds;
using Words = std::vector<std::string_view>;

constexpr milliseconds time_with_no_clock{3000};

void say(std::string_view line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

template <class T>
T checked(core::Checked<T> value) {
  if (!value) throw std::runtime_error(words::english(value.error().phrase));
  return std::move(*value);
}

std::string_view word_at(const Words& words, std::size_t place) {
  if (place < words.size()) return words[place];
  throw std::runtime_error(
      fmt::format("{} needs more after it.", core::scan::quote(words.front())));
}

int number_at(const Words& words, std::size_t place) {
  std::string_view text = word_at(words, place);
  if (const auto number = core::scan::take_number(text)) return *number;
  throw std::runtime_error(fmt::format("{} is not a number.", core::scan::quote(words[place])));
}

std::string line_text(const std::vector<core::Move>& line) {
  std::string text;
  for (const core::Move move : line) text += (text.empty() ? "" : "|") + core::to_text(move);
  return text;
}

class Engine {
 public:
  explicit Engine(const Strength& strength) : strength_(strength) {}

  /// Commands that it does not know are ignored, and so are those that need no action.
  void obey(std::string_view line) {
    const Words words = core::scan::split(line, core::scan::spaces);
    const std::string_view command = words.empty() ? "" : words.front();
    if (command == "rules")
      return start(core::scan::trim(line.substr(line.find(command) + command.size())));
    if (command == "position") return set_position(words);
    if (command == "side") return set_turn(word_at(words, 1));
    if (command == "clock") return set_clock(words);
    if (command == "opponent-move") return follow(words);
    if (command == "play") return play(word_at(words, 1));
    if (command == "analyze") return analyze(std::chrono::seconds(number_at(words, 2)));
    if (command == "error" && std::exchange(move_is_unconfirmed_, false))
      game().take_back_to(game().ply() - 1);
  }

 private:
  core::Game& game() {
    if (!game_) throw std::runtime_error("The rules must come first.");
    return *game_;
  }

  void start(std::string_view rules) {
    game_.reset();
    clock_.reset();
    rules_ = checked(core::find_variant(rules));
    restart_from(rules_->profile().start);
  }

  void restart_from(core::Position position) {
    position.runner = {};
    game_.emplace(rules_, position);
    move_is_unconfirmed_ = false;
  }

  core::Board read_board(std::string_view text) {
    return checked(core::parse_board(text, game().profile().family, game().profile().size()));
  }

  void set_position(const Words& words) {
    core::Position position{read_board(word_at(words, 1)), game().position().turn};
    for (std::size_t side = 0; side < 2 && words.size() > 2; ++side)
      position.hand.values[side] =
          static_cast<std::uint8_t>(std::min(number_at(words, 2 + side), 255));
    restart_from(position);
  }

  void set_turn(std::string_view name) {
    const auto side = game().profile().family.side_named(name);
    if (!side)
      throw std::runtime_error(fmt::format("This game has no side {}.", core::scan::quote(name)));
    core::Position position = game().position();
    if (std::exchange(position.turn, *side) != *side) restart_from(position);
  }

  /// In overtime each move has the whole period to itself, as if it were an increment.
  void set_clock(const Words& words) {
    const milliseconds period = std::chrono::seconds(number_at(words, 3));
    auto& clock = clock_.emplace();
    for (std::size_t side = 0; side < 2; ++side) {
      const bool is_overtime = words[1 + side].ends_with('*');
      const milliseconds spare =
          number_at(words, 4 + side) > 0 || is_overtime ? period : milliseconds(0);
      const milliseconds left =
          milliseconds(number_at(words, 1 + side)) + (is_overtime ? milliseconds(0) : spare);
      clock.values[side] = search::time_for_move(left, spare);
    }
  }

  /// The board that comes with the moves has the last word, as it must after an `error`.
  void follow(const Words& words) {
    const core::Board board = read_board(word_at(words, 2));
    move_is_unconfirmed_ = false;
    for (const auto text : core::scan::split(words[1], "|")) {
      game().overlook_repetition();
      const auto move = core::parse_move(text);
      if (!move || game().outcome() || rules_->object_to(game().position(), *move)) break;
      game().play(*move);
    }
    core::Position position = game().position();
    if (std::exchange(position.board, board) != board) restart_from(position);
  }

  void check_playable() {
    game().overlook_repetition();
    if (game().outcome()) throw std::runtime_error("The game is over.");
    if (const auto fit = rules_->check_setup(game().position()); !fit)
      throw std::runtime_error(words::english(fit.error().phrase));
  }

  search::Finding think(const search::Skill& skill, milliseconds limit) {
    const auto start = std::chrono::steady_clock::now();
    const auto spent = [&] { return std::chrono::steady_clock::now() - start; };
    // A depth begun late would hardly get past its first move.
    auto finding =
        searcher_.search(game(), skill,
                         {random_(), [&] { return spent() >= limit; },
                          [&](const auto& /*so_far*/) { return spent() < limit * 3 / 4; }});
    say(fmt::format("status depth {} score {} positions {} ms {} line {}", finding.depth,
                    finding.score, finding.positions, spent() / milliseconds(1),
                    line_text(finding.line)));
    return finding;
  }

  core::Move choose() {
    if (strength_.level == 0) {
      const core::MoveList moves = game().legal_moves();
      return moves[random_() % moves.size()];
    }
    const search::Level level =
        strength_.level ? search::level(*strength_.level)
                        : search::Level{{}, clock_ ? milliseconds::max() : time_with_no_clock};
    const milliseconds limit = strength_.move_time.value_or(level.time);
    return think(level.skill, clock_ ? std::min(limit, (*clock_)[game().position().turn]) : limit)
        .line.front();
  }

  void play(std::string_view side) {
    set_turn(side);
    check_playable();
    const core::Move move = choose();
    game().play(move);
    move_is_unconfirmed_ = true;
    say("move " + core::to_text(move));
  }

  void analyze(milliseconds limit) {
    check_playable();
    const search::Finding finding = think({}, limit);
    const int score = game().position().turn == core::Side::one ? finding.score : -finding.score;
    say(fmt::format("analysis 1 {} {}", line_text(finding.line), score));
  }

  Strength strength_;
  core::SharedRules rules_;
  std::optional<core::Game> game_;
  std::optional<core::PerSide<milliseconds>> clock_;  // what each side can afford for its move
  bool move_is_unconfirmed_ = false;
  search::Searcher searcher_;
  std::mt19937_64 random_{std::random_device()()};
};

}  // namespace

void speak_engine_protocol(std::istream& input, const Strength& strength) {
  Engine engine(strength);
  say("hello");
  for (std::string line; std::getline(input, line) && core::scan::trim(line) != "goodbye";) {
    try {
      engine.obey(line);
    } catch (const std::runtime_error& failure) {
      say(fmt::format("error -1 {}", failure.what()));
    }
  }
}

}  // namespace taflhall::engine
