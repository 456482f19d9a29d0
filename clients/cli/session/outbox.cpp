#include "clients/cli/session/outbox.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "clients/cli/base/failure.hpp"

namespace taflhall::cli {

Ticket Outbox::add(protocol::Request request) {
  if (entries_.size() == max_requests) throw Failure("The server has stopped answering requests.");
  entries_.emplace(++last_ticket_, Entry{std::move(request)});
  return last_ticket_;
}

std::vector<std::string> Outbox::take_due(Instant time) {
  std::vector<std::string> frames;
  for (auto& [ticket, entry] : entries_) {
    if (entry.due > time) continue;
    frames.push_back(protocol::to_json(entry.request, ticket));
    entry.due = never;
  }
  return frames;
}

Instant Outbox::next_due() const {
  Instant next = never;
  for (const auto& [ticket, entry] : entries_) next = std::min(next, entry.due);
  return next;
}

bool Outbox::settle(Ticket ticket, const protocol::Event& reply, Instant time) {
  constexpr std::chrono::milliseconds first_pause{100};
  const auto found = entries_.find(ticket);
  if (found == entries_.end()) return true;
  Entry& entry = found->second;
  const auto* error = std::get_if<protocol::Error>(&reply);
  // A board can do without its evaluation or its hint, and should not wait for one.
  const auto* analyse = std::get_if<protocol::Analyse>(&entry.request);
  const bool can_wait = analyse ? !analyse->evaluate.value_or(true)
                                : !std::holds_alternative<protocol::GetHint>(entry.request);
  if (error && is_transient(*error) && can_wait && entry.retries < max_retries) {
    entry.due = time + first_pause * (1 << entry.retries++);
    return false;
  }
  entries_.erase(found);
  return true;
}

void Outbox::resend_all() {
  for (auto& [ticket, entry] : entries_) entry.due = Instant();
}

std::string random_key() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

bool is_transient(const protocol::Error& error) {
  return error.code == protocol::ErrorCode::rate_limited ||
         error.code == protocol::ErrorCode::unavailable;
}

}  // namespace taflhall::cli
