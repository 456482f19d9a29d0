#include "clients/engine/uci.hpp"

#include <condition_variable>
#include <thread>

#include <fmt/format.h>

#include "clients/engine/thinker.hpp"
#include "clients/engine/uci_notation.hpp"
#include "core/engine/levels.hpp"
#include "core/notation/scan.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::engine {
namespace {

constexpr std::string_view usual_variant = "copenhagen";
constexpr int max_lines = 1000;

bool is_uci_name(std::string_view name) {
  constexpr auto names = std::to_array<std::string_view>(
      {"uci", "isready", "ucinewgame", "setoption", "position", "go", "stop", "quit"});
  return std::ranges::find(names, name) != names.end();
}

/// What follows `go`.
struct Limits {
  std::optional<int> depth;
  std::optional<std::uint64_t> positions;
  std::optional<milliseconds> move_time;
  core::PerSide<std::optional<milliseconds>> left;
  core::PerSide<milliseconds> increment;
  bool is_infinite = false;
};

Limits read_limits(const Command& command) {
  constexpr std::int64_t most = 1'000'000'000'000;
  Limits limits;
  for (std::size_t place = 1; place < command.size(); ++place) {
    const std::string_view name = command.word(place);
    const auto number = [&](std::int64_t least) { return command.number(++place, least, most); };
    // Some hosts let a clock run below zero.
    const auto time = [&] { return milliseconds(std::max<std::int64_t>(number(-most), 0)); };
    const core::Side side = name.starts_with('w') ? core::Side::one : core::Side::two;
    if (name == "infinite") {
      limits.is_infinite = true;
    } else if (name == "depth") {
      limits.depth =
          static_cast<int>(std::min<std::int64_t>(number(1), core::search::Skill{}.depth));
    } else if (name == "nodes") {
      limits.positions = number(1);
    } else if (name == "movetime") {
      limits.move_time = time();
    } else if (name == "wtime" || name == "btime") {
      limits.left[side] = time();
    } else if (name == "winc" || name == "binc") {
      limits.increment[side] = time();
    } else if (name == "movestogo") {
      number(0);  // its usual share of the clock is safe however few they are
    } else {
      throw std::runtime_error(fmt::format("\"go\" has no {}.", core::scan::quote(name)));
    }
  }
  return limits;
}

void say_info(const core::search::Finding& finding, milliseconds spent, bool is_numbered) {
  const auto speed = finding.positions * 1000 / std::max<std::uint64_t>(spent.count(), 1);
  int number = 0;
  const auto say_line = [&](const std::vector<core::Move>& line, int score) {
    say(fmt::format("info depth {}{} score cp {} nodes {} time {} speed {} pv {}", finding.depth,
                    is_numbered ? fmt::format(" multipv {}", ++number) : "", score,
                    finding.positions, spent.count(), speed, uci_text(line)));
  };
  say_line(finding.line, finding.score);
  for (const auto& [line, score] : finding.alternatives) say_line(line, score);
}

void wait_for(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait(lock, stop, [] { return false; });
}

class UciSpeaker final : public Speaker {
 public:
  explicit UciSpeaker(const Settings& settings) : settings_(settings), thinker_(settings) {}
  ~UciSpeaker() override { finish_search(); }

  bool obey(const Command& command) override {
    const std::string_view name = command.name();
    if (name == "isready") say("readyok");
    if (name == "isready" || !is_uci_name(name)) return true;
    if (name == "stop" || name == "quit") search_.request_stop();
    finish_search();
    if (name == "uci") introduce();
    if (name == "ucinewgame") start_afresh();
    if (name == "setoption") set_option(command);
    if (name == "position") set_position(command);
    if (name == "go") go(command);
    if (name == "quit") say("bye");
    return name != "quit";
  }

  void complain(std::string_view reason) override {
    say(fmt::format("info string error: {}", reason));
  }

 private:
  void introduce() const {
    say("id name taflhall " TAFLHALL_VERSION);
    std::string variants;
    for (const auto& rules : core::presets()) variants += " var " + rules->profile().id;
    say(fmt::format("option name Variant type combo default {}{}", usual_variant, variants));
    const auto offer = [](std::string_view name, int usual, int most) {
      say(fmt::format("option name {} type spin default {} min 1 max {}", name, usual, most));
    };
    offer("Threads", settings_.threads, max_threads);
    offer("Hash", settings_.hash_megabytes, max_hash_megabytes);
    offer("MultiPV", 1, max_lines);
    say("uciok");
  }

  void start_afresh() {
    thinker_.forget();
    game_.emplace(rules_);
  }

  void set_option(const Command& command) {
    if (command.word(1) != "name" || command.word(3) != "value")
      throw std::runtime_error("An option is set by \"setoption name NAME value VALUE\".");
    std::string name(command.word(2));
    std::ranges::transform(name, name.begin(), core::scan::to_lower);
    const auto up_to = [&](int most) { return static_cast<int>(command.number(4, 1, most)); };
    if (name == "variant") {
      game_.reset();
      rules_ = checked(core::find_variant(command.rest(4)));
      start_afresh();
    } else if (name == "threads") {
      thinker_.set_threads(up_to(max_threads));
    } else if (name == "hash") {
      thinker_.set_hash(up_to(max_hash_megabytes));
    } else if (name == "multipv") {
      lines_ = up_to(max_lines);
    } else {
      throw std::runtime_error("There is no option " + core::scan::quote(command.word(2)) + '.');
    }
  }

  /// After a bad one it has no position, since a move for the one before would be wrong.
  void set_position(const Command& command) {
    game_.reset();
    game_ = read_uci_position(command, rules_);
  }

  [[nodiscard]] Effort effort_within(const Limits& limits) const {
    const core::Side side = game_->position().turn;
    const auto affordable =
        limits.left[side]
            ? std::optional(core::search::time_for_move(*limits.left[side], limits.increment[side]))
            : std::nullopt;
    Effort effort = thinker_.usual_effort(affordable);
    if (limits.is_infinite || limits.depth || limits.positions || limits.move_time) {
      constexpr milliseconds no_limit = milliseconds::max();
      effort.time = std::min(limits.move_time.value_or(no_limit), affordable.value_or(no_limit));
      effort.is_thrifty = affordable.has_value();
    }
    core::search::Skill& skill = effort.skill;
    skill.depth = std::min(skill.depth, limits.depth.value_or(skill.depth));
    skill.positions = std::min(skill.positions, limits.positions.value_or(skill.positions));
    skill.lines = lines_;
    return effort;
  }

  /// Every `go` gets a `bestmove`, or its host would wait for ever.
  void go(const Command& command) try {
    const Limits limits = read_limits(command);
    if (!game_) throw std::runtime_error("There is no position.");
    if (game_->outcome()) return say("bestmove (none)");
    is_infinite_ = limits.is_infinite;
    search_ = std::jthread([this, effort = effort_within(limits)](const std::stop_token& stop) {
      const auto report = [this](const core::search::Finding& finding, milliseconds spent) {
        say_info(finding, spent, lines_ > 1);
      };
      const core::Move move = thinker_.plays_at_random()
                                  ? thinker_.random_move(*game_)
                                  : thinker_.think(*game_, effort, report, report, stop);
      if (is_infinite_) wait_for(stop);
      say("bestmove " + uci_text({&move, 1}));
    });
  } catch (const std::runtime_error& failure) {
    complain(failure.what());
    say("bestmove (none)");
  }

  /// A search with a limit runs its course, so that commands can be piped in.
  void finish_search() {
    if (is_infinite_) search_.request_stop();
    if (search_.joinable()) search_.join();
  }

  // While `search_` runs, it alone uses the thinker, and nothing else here changes.
  Settings settings_;
  Thinker thinker_;
  core::SharedRules rules_ = core::find_preset(usual_variant);
  std::optional<core::Game> game_{std::in_place, rules_};
  int lines_ = 1;
  bool is_infinite_ = false;
  std::jthread search_;
};

}  // namespace

bool is_uci(const Command& command) {
  if (command.name() != "position") return is_uci_name(command.name());
  return command.size() > 1 && (command.word(1) == "startpos" || command.word(1) == "fen");
}

std::unique_ptr<Speaker> uci_speaker(const Settings& settings) {
  return std::make_unique<UciSpeaker>(settings);
}

}  // namespace taflhall::engine
