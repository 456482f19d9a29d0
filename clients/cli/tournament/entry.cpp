#include "clients/cli/tournament/entry.hpp"

namespace taflhall::cli {

Entry::Entry(Session& session, const std::string& tournament)
    : session_(session),
      schedule_(session.ask<protocol::Tournament>(protocol::GetTournament{tournament}),
                session.welcome().player.id) {
  session_.overhear([this](const Message& message) { hear(message); });
}

void Entry::enter() {
  if (schedule_.is_over() || !schedule_.is_finished()) return;
  session_.ask<protocol::Ok>(protocol::JoinTournament{id()});
  // Until the next update, the player would seem to have been taken out again.
  session_.ask<protocol::Tournament>(protocol::GetTournament{id()});
}

void Entry::leave_game(const std::string& game) {
  schedule_.note_ended(game);
  session_.send(protocol::Leave{game});
}

void Entry::hear(const Message& message) {
  const bool is_answer = message.answers && message.answers == subscribing_;
  if (is_answer) subscribing_.reset();
  if (const auto* news = std::get_if<protocol::Tournament>(&message.event)) {
    schedule_.update(*news);
  } else if (const auto* notice = std::get_if<protocol::Notice>(&message.event)) {
    schedule_.hear(*notice);
  } else if (const auto* chat = std::get_if<protocol::TournamentChat>(&message.event)) {
    on_chat(*chat);
  } else if (std::holds_alternative<protocol::Welcome>(message.event)) {
    if (!subscribing_) subscribe();  // or else the outbox sends it again
  } else if (const auto* error = std::get_if<protocol::Error>(&message.event); error && is_answer) {
    if (!is_transient(*error)) throw Failure("Cannot return to the tournament. " + error->message);
    subscribe();
  }
}

void Entry::on_chat(const protocol::TournamentChat& chat) {
  if (chat.tournament != id() || chat.line <= last_chat_line_) return;
  last_chat_line_ = chat.line;
  if (chat_.size() == max_chat_lines) chat_.pop_front();
  chat_.push_back(chat);
}

}  // namespace taflhall::cli
