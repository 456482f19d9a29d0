#include "clients/engine/opentafl.hpp"

#include <fmt/format.h>

#include "clients/engine/thinker.hpp"
#include "core/engine/levels.hpp"
#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::engine {
namespace {

namespace search = core::search;

/// A clock's figure may have a mark after it.
int number_at(const Command& command, std::size_t place) {
  std::string_view text = command.word(place);
  if (const auto number = core::scan::take_number(text)) return *number;
  throw std::runtime_error(
      fmt::format("{} is not a number.", core::scan::quote(command.word(place))));
}

std::string line_text(const std::vector<core::Move>& line) {
  std::string text;
  for (const core::Move move : line) text += (text.empty() ? "" : "|") + core::to_text(move);
  return text;
}

void say_status(const search::Finding& finding, milliseconds spent) {
  say(fmt::format("status depth {} score {} positions {} ms {} line {}", finding.depth,
                  finding.score, finding.positions, spent.count(), line_text(finding.line)));
}

class OpenTaflSpeaker final : public Speaker {
 public:
  explicit OpenTaflSpeaker(const Settings& settings) : thinker_(settings) {}

  /// Commands that it does not know are ignored, and so are those that need no action.
  bool obey(const Command& command) override {
    const std::string_view name = command.name();
    if (name == "rules") start(command.size() > 1 ? command.rest(1) : "");
    if (name == "position") set_position(command);
    if (name == "side") set_turn(command.word(1));
    if (name == "clock") set_clock(command);
    if (name == "opponent-move") follow(command);
    if (name == "play") play(command.word(1));
    if (name == "analyze") analyze(std::chrono::seconds(number_at(command, 2)));
    if (name == "error" && std::exchange(move_is_unconfirmed_, false))
      game().take_back_to(game().ply() - 1);
    return name != "goodbye";
  }

  void complain(std::string_view reason) override { say(fmt::format("error -1 {}", reason)); }

 private:
  core::Game& game() {
    if (!game_) throw std::runtime_error("The rules must come first.");
    return *game_;
  }

  void start(std::string_view rules) {
    game_.reset();
    clock_.reset();
    thinker_.forget();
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

  void set_position(const Command& command) {
    core::Position position{read_board(command.word(1)), game().position().turn};
    for (std::size_t side = 0; side < 2 && command.size() > 2; ++side)
      position.hand.values[side] =
          static_cast<std::uint8_t>(std::min(number_at(command, 2 + side), 255));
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
  void set_clock(const Command& command) {
    const milliseconds period = std::chrono::seconds(number_at(command, 3));
    auto& clock = clock_.emplace();
    for (std::size_t side = 0; side < 2; ++side) {
      const bool is_overtime = command.word(1 + side).ends_with('*');
      const milliseconds spare =
          number_at(command, 4 + side) > 0 || is_overtime ? period : milliseconds(0);
      const milliseconds left =
          milliseconds(number_at(command, 1 + side)) + (is_overtime ? milliseconds(0) : spare);
      clock.values[side] = search::time_for_move(left, spare);
    }
  }

  /// The board that comes with the moves has the last word, as it must after an `error`.
  void follow(const Command& command) {
    const core::Board board = read_board(command.word(2));
    move_is_unconfirmed_ = false;
    for (const auto text : core::scan::split(command.word(1), "|")) {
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
    checked(rules_->check_setup(game().position()));
  }

  core::Move choose() {
    if (thinker_.plays_at_random()) return thinker_.random_move(game());
    const auto affordable =
        clock_ ? std::optional((*clock_)[game().position().turn]) : std::nullopt;
    return thinker_.think(game(), thinker_.usual_effort(affordable), {}, say_status);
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
    const int sign = game().position().turn == core::Side::one ? 1 : -1;
    const auto report = [&](const search::Finding& finding, milliseconds spent) {
      say_status(finding, spent);
      say(fmt::format("analysis 1 {} {}", line_text(finding.line), sign * finding.score));
    };
    thinker_.think(game(), {.time = limit, .is_thrifty = true}, {}, report);
  }

  Thinker thinker_;
  core::SharedRules rules_;
  std::optional<core::Game> game_;
  std::optional<core::PerSide<milliseconds>> clock_;  // what each side can afford for its move
  bool move_is_unconfirmed_ = false;
};

}  // namespace

std::unique_ptr<Speaker> opentafl_speaker(const Settings& settings) {
  return std::make_unique<OpenTaflSpeaker>(settings);
}

}  // namespace taflhall::engine
