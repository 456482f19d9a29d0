#include "clients/cli/commands/run_bot.hpp"

#include <atomic>
#include <csignal>

#include <fmt/format.h>

#include "clients/cli/bot/engine_player.hpp"
#include "clients/cli/bot/invitations.hpp"
#include "clients/cli/commands/game_request.hpp"
#include "clients/cli/commands/variant_text.hpp"
#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {
namespace {

std::atomic<bool> is_told_to_stop = false;

/// The first signal lets the bot tidy up, and a second ends it at once.
void stop_on_signals() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { is_told_to_stop = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) ::sigaction(signal, &action, nullptr);
}

/// A signal may go to the socket's thread, and then it wakes nobody.
Instant next_look() { return now() + std::chrono::milliseconds(200); }

class Bot {
 public:
  Bot(Session& session, Console& console, EnginePlayer& engine, const BotOptions& options)
      : session_(session), console_(console), engine_(engine), options_(options) {}

  void run() {
    const int wanted = options_.games.value_or(options_.game ? 1 : std::numeric_limits<int>::max());
    if (options_.game) {
      sit_down(session_.ask<protocol::Joined>(protocol::Join{*options_.game}));
      invitations_.emplace(session_, table_->game().variant.family);
    } else {
      invitations_.emplace(session_, describe_variant(session_, options_.open_game.variant).family);
      withdraw_old_games();
    }
    for (int played = 0; played < wanted && !is_told_to_stop;) {
      if (!table_) find_game();
      if (!table_) continue;
      play_game();
      const auto& result = table_->game().state.result;
      if (options_.game || (result && result->reason != "aborted")) ++played;
      table_.reset();
    }
  }

 private:
  void sit_down(const protocol::Joined& joined) { table_.emplace(session_, no_boards_, joined); }

  /// A run that was killed has left its open game in the lobby.
  void withdraw_old_games() {
    for (const auto& card : session_.ask<protocol::Games>(protocol::GetGames{}).games) {
      if (card.status == protocol::Status::waiting && !card.invited)
        session_.reply_to(session_.send(protocol::Resign{card.game}));
    }
  }

  /// It may return with none, if an invitation or a signal has come meanwhile.
  void find_game() {
    if (const auto joined = invitations_->accept()) return sit_down(*joined);
    if (!options_.game) return wait_in_lobby();
    while (!invitations_->any() && !is_told_to_stop) {
      session_.next(engine_.output(), next_look());
      engine_.listen({});
    }
  }

  void wait_in_lobby() {
    const auto joined =
        session_.ask<protocol::Joined>(create_request(session_, options_.open_game));
    sit_down(joined);
    console_.say(fmt::format("Waiting for an opponent in game {}: {}", joined.game,
                             session_.settings().server.link_to(joined.game)));
    try {
      while (table_->is_waiting() && !is_told_to_stop) {
        table_->step(engine_.output(), next_look());
        engine_.listen(table_->game());
        if (invitations_->any() && table_->is_online() && table_->is_settled()) table_->withdraw();
      }
    } catch (const Failure&) {
      table_->withdraw();
      throw;
    }
    table_->withdraw();
    if (table_->game().state.status == protocol::Status::playing) return;
    session_.send(protocol::Leave{joined.game});
    table_.reset();
  }

  void play_game() {
    const Game& game = table_->game();
    const std::string id = game.state.game;
    const auto& sides = game.variant.sides;
    invitations_->note_game(id);
    answered_.reset();
    console_.say(fmt::format("Playing {} against {} in game {}.", game.side.value_or(""),
                             game.name_of(sides.at(game.side == sides.at(0) ? 1 : 0)), id),
                 strong);
    while (!table_->is_over() && !is_told_to_stop) {
      if (const auto move = engine_.listen(game))
        table_->act(protocol::Move{id, game.state.ply, *move, game.state.epoch});
      answer_opponent();
      if (table_->is_my_turn() && table_->is_settled()) engine_.ask_for_move(game);
      table_->step(engine_.output(), next_look());
      if (const auto refusal = table_->take_refusal()) console_.warn(*refusal);
    }
    engine_.finish(game);
    console_.say(table_->is_over() ? narrate_outcome(game)
                                   : fmt::format("Stopped. The seat in game {} is kept.", id));
  }

  /// Once for each state of the game, so that a refusal is not met with the same request.
  void answer_opponent() {
    const Game& game = table_->game();
    const std::pair situation(game.state.seq, table_->may_claim());
    if (!table_->is_settled() || std::exchange(answered_, situation) == situation) return;
    const Offers offers = game.offers();
    const std::string& id = game.state.game;
    if (offers.contains("draw")) table_->tell(protocol::Decline{id, protocol::Proposal::draw});
    if (offers.contains("takeback"))
      table_->tell(protocol::Accept{id, protocol::Proposal::takeback});
    if (table_->may_claim()) table_->tell(protocol::Claim{id, protocol::Claimed::win});
  }

  static std::string narrate_outcome(const Game& game) {
    const auto winner = game.state.result ? game.state.result->winner : std::nullopt;
    const std::string_view outcome = winner == game.side ? "Won" : "Lost";
    return fmt::format("{} game {} after {}. {}", winner ? outcome : "Finished", game.state.game,
                       counted(game.state.ply, "move"), game.state.verdict.value_or(""));
  }

  Session& session_;
  Console& console_;
  EnginePlayer& engine_;
  const BotOptions& options_;
  Console no_boards_{/*json=*/true};  // keeps the table's boards and chat out of the bot's log
  std::optional<Invitations> invitations_;
  std::optional<Table> table_;
  std::optional<std::pair<std::int64_t, bool>> answered_;
};

}  // namespace

void run_bot(const Settings& settings, Console& console, const BotOptions& options) {
  std::signal(SIGPIPE, SIG_IGN);
  // First, so that an engine that does not start leaves nothing on the server.
  EnginePlayer engine(options.engine, console, options.verbose);
  Session session(settings, console);
  stop_on_signals();
  Bot(session, console, engine, options).run();
}

}  // namespace taflhall::cli
