#pragma once

#include "clients/cli/play/table.hpp"

/// The subcommands. Each runs on a session that has said hello, and throws Failure if it must.
namespace taflhall::cli {

/// What `new` and `seek` both ask for.
struct Terms {
  std::string variant = "hnefatafl";  // an id or a rules string
  std::optional<protocol::TimeControl> clock;
  bool rated = false;
};

struct SetupOptions {
  std::optional<std::string> position;
  std::optional<std::string> turn;
  std::vector<std::string> hand;  // each as "gold=3"
};

struct NewGameOptions : Terms {
  std::optional<std::string> opponent;
  std::optional<int> computer;
  std::optional<std::string> side;
  bool is_private = false;
  SetupOptions setup;
};

struct AnalyseOptions {
  std::string subject = Terms().variant;  // a game's id, a variant's id or a rules string
  SetupOptions setup;
};

struct ProfileOptions {
  std::optional<std::string> player;
  std::optional<std::string> before;
};

void new_game(Session& session, Console& console, const NewGameOptions& options);
void join_game(Session& session, Console& console, const std::string& game);
void watch_game(Session& session, Console& console, const std::string& game);
void seek_game(Session& session, Console& console, const Terms& terms);
void decline_challenge(Session& session, Console& console, const std::string& game);
void analyse(Session& session, Console& console, const AnalyseOptions& options);
void review_game(Session& session, Console& console, const std::string& id);
void watch_tv(Session& session, Console& console);
void show_profile(Session& session, Console& console, const ProfileOptions& options);
void show_leaderboard(Session& session, Console& console, const std::string& variant_id);
void list_games(Session& session, Console& console);
void list_own_games(Session& session, Console& console);
void list_own_games_in(Session& session, Console& console, const std::string& tournament);
void join_next_game(Session& session, Console& console);
void list_variants(Session& session, Console& console);
void show_rules(Session& session, Console& console, const std::string& variant_text);

/// For `taflhall` alone: the player's games and what to do next, even if no server answers.
void show_overview(const Settings& settings, Console& console);

/// What `new` and `join` end with: show the game, play it, and say how to come back.
void take_seat(Table& table, const Settings& settings, Console& console);

/// Says nothing if the game is over, unless it was a tournament's.
void say_how_to_return(const Table& table, const Settings& settings, Console& console);

}  // namespace taflhall::cli
