#include "clients/cli/play/table.hpp"

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/scene/pages.hpp"
#include "clients/cli/view/cards.hpp"
#include "clients/cli/view/clocks.hpp"
#include "clients/cli/view/game_view.hpp"
#include "clients/cli/view/narration.hpp"
#include "clients/cli/view/offer_text.hpp"

namespace taflhall::cli {
namespace {

constexpr std::size_t max_history_moves = 10'000;  // the rules end a game long before
constexpr std::size_t max_errands = 12;            // well within the outbox

}  // namespace

Table::Table(Session& session, Console& console, const protocol::Joined& joined)
    : session_(session),
      console_(console),
      game_{.side = joined.side, .state{.game = joined.game}} {
  while (!has_state_) step();
}

Table::Table(Session& session, Console& console, std::string side, protocol::State first)
    : session_(session), console_(console), game_{.side = std::move(side)} {
  begin(std::move(first));
}

bool Table::is_my_turn() const {
  return game_.state.status == protocol::Status::playing && game_.state.turn == game_.side &&
         !is_busy();
}

bool Table::expects_rematch() const {
  const Offers offers = game_.offers();
  return rematch_ || (offers.contains("rematch") && offers.at("rematch") == game_.side);
}

bool Table::is_finished(bool stay) const {
  const auto is_empty = [](const auto& seat) { return !seat.second; };
  return is_over() && (!stay || std::ranges::any_of(game_.state.players, is_empty));
}

void Table::step(int input_fd, Instant deadline) {
  auto message = session_.next(input_fd, std::min(deadline, alarm_.due(game_)));
  if (const auto warning = alarm_.check(game_, now())) console_.say(*warning, strong);
  if (message) hear(std::move(*message));
}

void Table::hear(Message message) {
  if (message.answers) {
    on_reply(*message.answers, message.event);
  } else if (auto* state = std::get_if<protocol::State>(&message.event)) {
    on_state(std::move(*state));
  } else if (const auto* presence = std::get_if<protocol::Presence>(&message.event)) {
    on_presence(*presence);
  } else if (const auto* chat = std::get_if<protocol::Chat>(&message.event)) {
    if (chat->game == game_.state.game) chat_.hear(*chat, session_.welcome().player, console_);
  } else if (const auto* joined = std::get_if<protocol::Joined>(&message.event)) {
    if (joined->game != game_.state.game) rematch_ = joined->game;
  } else if (const auto* challenge = std::get_if<protocol::Challenge>(&message.event)) {
    on_challenge(challenge->card);
  } else if (const auto* hint = std::get_if<protocol::Hint>(&message.event)) {
    on_hint(*hint);
  } else if (std::holds_alternative<protocol::Welcome>(message.event)) {
    hint_.reset();  // its search ended with the connection
    rejoin();
  }
  // A resent move's state can come before its reply, so neither alone ends the action.
  if (!action_ || !action_->accepted) return;
  const bool has_moved = game_.state.ply != action_->ply || game_.state.epoch != action_->epoch;
  if (is_over() || (has_moved && !action_->ends_game)) action_.reset();
}

void Table::act(protocol::Request request) {
  const bool is_abort = std::holds_alternative<protocol::Abort>(request);
  const bool ends_game = is_abort || std::holds_alternative<protocol::Resign>(request);
  action_ = Action{session_.send(std::move(request)), game_.state.ply, game_.state.epoch, ends_game,
                   is_abort};
}

void Table::tell(protocol::Request request) {
  if (errands_.size() < max_errands) {
    errands_.insert(session_.send(std::move(request)));
  } else {
    refusal_ = "That was not sent: the server has yet to answer what came before.";
  }
}

void Table::ask_for_hint() {
  const protocol::State& state = game_.state;
  if (!hint_) hint_ = session_.send(protocol::GetHint{state.game, state.ply, state.epoch});
}

void Table::on_hint(const protocol::Hint& hint) {
  hint_.reset();
  const protocol::State& state = game_.state;
  if (is_my_turn() && hint.game == state.game && hint.ply == state.ply && hint.epoch == state.epoch)
    console_.say(fmt::format("Hint: {}.", move_with_captures(hint.move)), strong);
}

void Table::settle() {
  const Instant deadline = now() + std::chrono::seconds(2);
  while (!is_settled() && now() < deadline) step(-1, deadline);
}

void Table::call_off() { act(protocol::Abort{game_.state.game}); }

void Table::withdraw() {
  if (!is_waiting()) return;
  call_off();
  settle();
}

void Table::show() {
  draw();
  announce_offers({});
}

void Table::announce_offers(const protocol::State& before) {
  const auto standing = narrate_offers(game_, {});
  for (const std::string& news : narrate_offers(game_, before)) {
    // A screen shows an offer for as long as it stands.
    if (!console_.has_screen() || !contains(standing, news)) console_.say(news, strong);
  }
}

void Table::draw() {
  if (console_.has_screen()) return;
  const auto& state = game_.state;
  console_.show({Line{}});
  console_.show(draw_game(game_, console_.display()));
  if (state.last) console_.say(narrate_move(game_.name_of(state.last->side), *state.last));
  const bool to_move = state.status == protocol::Status::playing && state.turn == game_.side;
  if (to_move && is_down_to_one_piece(game_)) console_.say(one_piece_advice);
  console_.say(narrate_status(game_), {.bold = to_move || is_over()});
  console_.say(narrate_first_move(game_, now()), quiet);
  for (const std::string& note : narrate_slow_time(game_, now())) console_.say(note, quiet);
  console_.say(narrate_ratings(game_));
}

void Table::on_reply(Ticket ticket, const protocol::Event& reply) {
  const auto* error = std::get_if<protocol::Error>(&reply);
  if (ticket == rejoining_) {
    rejoining_.reset();
    if (error) throw Failure("Cannot return to the game. " + error->message);
    const auto* joined = std::get_if<protocol::Joined>(&reply);
    if (joined && joined->game == game_.state.game) game_.side = joined->side;
  } else if (ticket == hint_ && error) {
    hint_.reset();
    refusal_ = error->message;
  } else if (errands_.erase(ticket) > 0) {
    if (error) refusal_ = error->message;
    if (const auto* rules = std::get_if<protocol::Rules>(&reply))
      console_.answer(rules_page(*rules));
    // A request's effects follow its reply, if it has any. The pong comes after them.
    if (std::holds_alternative<protocol::Ok>(reply)) tell(protocol::Ping{});
  } else if (action_ && ticket == action_->ticket) {
    action_->accepted = true;
    if (error) on_action_refused(*error);
  }
}

void Table::on_action_refused(const protocol::Error& error) {
  const bool was_abort = std::exchange(action_, std::nullopt)->is_abort;
  if (!was_abort || error.code != protocol::ErrorCode::bad_request) {
    refusal_ = error.message;
  } else if (is_waiting()) {
    // An older server has no abort. Its refusal has at least brought us up to date.
    act(protocol::Resign{game_.state.game});
  } else {
    refusal_ = "This server cannot call off a game that has begun.";
  }
}

void Table::on_state(protocol::State state) {
  if (state.game == rematch_) return follow_rematch(std::move(state));
  if (state.game != game_.state.game) return;
  if (!has_state_) return begin(std::move(state));
  const protocol::State before = std::exchange(game_.state, std::move(state));
  const protocol::State& after = game_.state;
  game_.received = now();
  follow_turn();
  const bool is_full = after.history.has_value();
  if (is_full || after.ply > before.ply) take_history();
  if (after.seq == before.seq) return;  // nothing happened while we were away

  const bool is_agreed = after.rematch && !before.rematch;
  const bool same_board =
      after.ply == before.ply && after.epoch == before.epoch && after.status == before.status;
  if (!same_board) game_.outlook.marked_from.reset();
  // The invitation has done its work.
  if (before.status == protocol::Status::waiting && !is_waiting()) console_.notes().clear();
  if (after.epoch != before.epoch) console_.say("The takeback was accepted.", strong);
  if (!same_board || (after.offers == before.offers && !is_agreed)) draw();
  announce_offers(before);
  if (!is_agreed) return;
  rematch_ = after.rematch;
  if (is_full) rejoin();  // it was agreed while we were away, so nobody has brought us along
}

void Table::take_history() {
  auto& state = game_.state;
  if (state.history) {
    game_.history = *std::exchange(state.history, std::nullopt);
  } else if (state.last && game_.history.size() < max_history_moves) {
    game_.history.push_back(*state.last);
  }
}

void Table::follow_rematch(protocol::State state) {
  session_.send(protocol::Leave{game_.state.game});
  Game next{.outlook{.is_flipped = game_.outlook.is_flipped}};
  for (const auto& [side, player] : state.players) {
    if (game_.side && player && player->id == session_.welcome().player.id) next.side = side;
  }
  game_ = std::move(next);
  rematch_.reset();
  action_.reset();
  away_.clear();
  may_claim_ = false;
  alarm_ = {};
  chat_.start_afresh();
  begin(std::move(state));
  console_.say(fmt::format("The rematch is game {}.{}", game_.state.game,
                           game_.side && !game_.is_local ? " You play " + *game_.side + "." : ""),
               strong);
  show();
}

void Table::begin(protocol::State state) {
  game_.state = std::move(state);
  game_.received = now();
  has_state_ = true;
  take_history();
  const auto& custom = game_.state.custom;
  game_.variant = custom ? *custom : session_.variant(game_.state.variant);
  game_.start = game_.state.start.value_or(game_.variant.start);
  game_.is_custom = custom.has_value();
  game_.is_imported = game_.state.imported.value_or(false);
  game_.is_local = game_.state.local.value_or(false);
  game_.fixture = game_.state.tournament;
  follow_turn();
}

void Table::follow_turn() {
  if (game_.is_local && game_.side) game_.side = game_.state.turn;
}

void Table::on_presence(const protocol::Presence& presence) {
  if (presence.game != game_.state.game || game_.state.status != protocol::Status::playing) return;
  for (const std::string& side : game_.variant.sides) {
    const auto online = presence.online.find(side);
    if (side == game_.side || online == presence.online.end()) continue;
    const bool away = !online->second;
    if (std::exchange(away_[side], away) == away) continue;
    console_.say(fmt::format("{} is {}.", game_.name_of(side), away ? "away" : "back"), quiet);
  }
  const bool may_claim = game_.side && presence.gone && presence.gone != game_.side;
  if (std::exchange(may_claim_, may_claim) || !may_claim) return;
  console_.say(
      fmt::format("{} has gone. Type claim to win, or claim draw.", game_.name_of(*presence.gone)),
      strong);
}

void Table::on_challenge(const protocol::GameCard& card) {
  if (card.status != protocol::Status::waiting || card.game == game_.state.game) return;
  const std::string terms = terms_of(card);
  console_.say(fmt::format("{} challenges you to {}{}: game {}.", players_of(card),
                           variant_of(card), terms.empty() ? "" : ", " + terms, card.game));
}

void Table::rejoin() {
  if (rejoining_) return;  // still in the outbox, which sends it again
  const std::string id = rematch_.value_or(game_.state.game);
  rejoining_ = game_.side ? session_.send(protocol::Join{id}) : session_.send(protocol::Watch{id});
}

}  // namespace taflhall::cli
