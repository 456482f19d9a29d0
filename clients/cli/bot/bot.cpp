#include "clients/cli/bot/bot.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "clients/cli/bot/waiting.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"

namespace taflhall::cli {
namespace {

using namespace std::chrono_literals;
using Kind = Invitations::Invitation::Kind;

}  // namespace

Bot::Bot(Session& session, Console& console, Engines& engines, Plan plan)
    : session_(session),
      console_(console),
      engines_(engines),
      plan_(std::move(plan)),
      invitations_(session, plan_.family, plan_.clocks) {}

void Bot::run(const std::function<bool()>& should_stop) {
  try {
    for (attend_to_games(); played_ < plan_.games && !should_stop(); attend_to_games()) {
      arrange_games();
      if (const auto message = session_.next(engines_.outputs(), next_look())) hear(*message);
    }
  } catch (const Failure&) {
    withdraw_open_game();
    throw;
  }
  withdraw_open_game();
  for (BotGame& game : games_) game.leave();
}

void Bot::attend_to_games() {
  attend_to_each(games_);
  games_.remove_if([this](BotGame& game) {
    const protocol::State& state = game.game().state;
    if (!state.result) return false;
    game.leave();
    if (!plan_.open_game || state.result->reason != "aborted") ++played_;
    if (game.has_begun()) {
      invitations_.note_finished(game.game());
    } else {
      invitations_.forget(state.game);
      session_.send(protocol::Leave{state.game});
    }
    return true;
  });
  engines_.listen_to_spares();
}

void Bot::arrange_games() {
  if (errand_ || !invitations_.is_known() || !session_.is_online()) return;
  const std::vector<Invitation> invitations = invitations_.all();  // taking one up forgets it
  for (const Invitation& invitation : invitations) {
    if (find(invitation.game) == nullptr && take_up(invitation)) return;
  }
  if (!plan_.open_game || open_game() != nullptr || now() < may_open_at_) return;
  if (!has_room_for({.kind = Kind::challenge, .is_live = is_live(plan_.open_game->clock)})) return;
  plan_.open_game->key = random_key();
  send(*plan_.open_game);
}

/// False if it is left for later.
bool Bot::take_up(const Invitation& invitation) {
  if (invitation.kind == Kind::left_open) {
    if (!plan_.open_game) return false;
    send(protocol::Abort{invitation.game});  // a run that was killed has left it in the lobby
  } else if (invitation.kind == Kind::unsuitable) {
    send(protocol::Decline{invitation.game, protocol::Proposal::challenge});
  } else if (!has_room_for(invitation)) {
    return false;
  } else if (BotGame* open = open_game()) {
    // First, or a visitor could take the same place.
    if (!open->table().is_busy()) open->table().call_off();
    return true;
  } else if (invitation.kind == Kind::rematch) {
    send(protocol::Accept{invitation.game, protocol::Proposal::rematch});
  } else {
    send(protocol::Join{invitation.game});
  }
  invitations_.forget(invitation.game);
  return true;
}

bool Bot::has_room_for(const Invitation& invitation) const {
  int begun = 0;
  int alike = 0;
  int with_opponent = 0;
  for (const BotGame& game : games_) {
    if (!game.has_begun() && plan_.open_game) continue;
    if (opponent_among(game.game().state.players, session_) == invitation.opponent) ++with_opponent;
    if (is_left_waiting(game.game(), now())) continue;
    ++begun;
    if (has_live_clock(game.game()) == invitation.is_live) ++alike;
  }
  if (played_ + begun >= plan_.games) return false;
  // A game that it is in already will be lost if it is not played.
  if (invitation.kind == Kind::unfinished) return alike < max_slow_games;
  return alike < (invitation.is_live ? plan_.live_games : max_slow_games) &&
         with_opponent < max_games_with_one_opponent;
}

void Bot::send(const protocol::Request& request) {
  errand_ = Errand{session_.send(request), request};
}

void Bot::hear(const Message& message) {
  invitations_.hear(message);
  for (BotGame& game : games_) game.hear(message);
  if (const auto* state = std::get_if<protocol::State>(&message.event)) sit_down_if_new(*state);
  if (errand_ && message.answers == errand_->ticket) on_errand_answered(message.event);
}

void Bot::on_errand_answered(const protocol::Event& reply) {
  const protocol::Request request = std::exchange(errand_, std::nullopt)->request;
  const auto* error = std::get_if<protocol::Error>(&reply);
  const auto* abort = std::get_if<protocol::Abort>(&request);
  if (error == nullptr) {
    // The new game's state follows the reply, and the pong comes after that.
    if (!std::holds_alternative<protocol::Ping>(request)) send(protocol::Ping{});
  } else if (std::holds_alternative<protocol::Create>(request)) {
    if (!is_transient(*error)) throw Failure(error->message);
    console_.warn(error->message);
    may_open_at_ = now() + 30s;
  } else if (abort != nullptr && error->code == protocol::ErrorCode::bad_request) {
    send(protocol::Resign{abort->game});  // an older server has no abort
  }
}

void Bot::sit_down_if_new(const protocol::State& state) {
  if (!state.history || state.result || find(state.game) != nullptr) return;
  for (const auto& [side, player] : state.players) {
    if (player && player->id == session_.welcome().player.id)
      sit_down(Table(session_, no_boards_, side, state));
  }
  if (state.status != protocol::Status::waiting) return;
  console_.say(fmt::format("Waiting for an opponent in game {}: {}", state.game,
                           session_.settings().server.link_to(state.game)));
}

void Bot::withdraw_open_game() {
  // It may be on its way.
  for (const Instant deadline = now() + 2s; errand_ && now() < deadline;) {
    if (const auto message = session_.next(-1, deadline)) hear(*message);
  }
  if (BotGame* open = open_game()) open->table().withdraw();
}

BotGame* Bot::find(const std::string& game) {
  const auto found = std::ranges::find_if(
      games_, [&](const BotGame& other) { return other.game().state.game == game; });
  return found == games_.end() ? nullptr : &*found;
}

BotGame* Bot::open_game() {
  const auto found = std::ranges::find_if_not(games_, &BotGame::has_begun);
  return found == games_.end() || !plan_.open_game ? nullptr : &*found;
}

}  // namespace taflhall::cli
