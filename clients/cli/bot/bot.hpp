#pragma once

#include "clients/cli/bot/bot_game.hpp"
#include "clients/cli/bot/invitations.hpp"

namespace taflhall::cli {

/// Decides which games a bot is in, and shares one session among them.
class Bot {
 public:
  /// A slow game needs no engine between moves, so many may wait for silent opponents.
  static constexpr int max_slow_games = 24;
  static constexpr int max_games_with_one_opponent = 4;

  struct Plan {
    std::string family;
    ClockRange clocks;
    int live_games = 1;  // at once
    int games = 1;       // in all
    /// What it keeps waiting in the lobby. With none, a game that is called off counts as played.
    std::optional<protocol::Create> open_game;
  };

  Bot(Session& session, Console& console, Engines& engines, Plan plan);

  /// For a game that it was told to join, before it runs.
  void sit_down(Table table) { games_.emplace_back(std::move(table), engines_, console_); }

  /// Until it has played enough, or `should_stop`. It leaves no open game behind.
  void run(const std::function<bool()>& should_stop);

 private:
  using Invitation = Invitations::Invitation;

  /// One request at a time changes which games it is in, so that they can be counted.
  struct Errand {
    Ticket ticket = 0;
    protocol::Request request;
  };

  void attend_to_games();
  void arrange_games();
  bool take_up(const Invitation& invitation);
  bool has_room_for(const Invitation& invitation) const;
  void send(const protocol::Request& request);
  void hear(const Message& message);
  void on_errand_answered(const protocol::Event& reply);
  void sit_down_if_new(const protocol::State& state);
  void withdraw_open_game();
  BotGame* find(const std::string& game);
  BotGame* open_game();

  Session& session_;
  Console& console_;
  Engines& engines_;
  Plan plan_;
  Console no_boards_{/*json=*/true};  // keeps the tables' boards and chat out of the bot's log
  Invitations invitations_;
  std::list<BotGame> games_;
  std::optional<Errand> errand_;
  Instant may_open_at_;
  int played_ = 0;
};

}  // namespace taflhall::cli
