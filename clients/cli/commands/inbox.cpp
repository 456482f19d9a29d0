#include "clients/cli/commands/inbox.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "clients/cli/commands/hints.hpp"
#include "protocol/json.hpp"

namespace taflhall::cli {
namespace {

std::string age_of(const protocol::InboxEntry& notice) {
  using namespace std::chrono;
  const auto age = system_clock::now().time_since_epoch() - milliseconds(notice.at_ms);
  if (age >= days(1)) return fmt::format("{}d ago", floor<days>(age).count());
  if (age >= hours(1)) return fmt::format("{}h ago", floor<hours>(age).count());
  if (age >= minutes(1)) return fmt::format("{}m ago", floor<minutes>(age).count());
  return "just now";
}

/// The newest last, next to the prompt.
void list_notices(Session& session, Console& console, bool marks_read) {
  constexpr std::size_t max_read_shown = 10;
  const auto inbox = session.ask<protocol::Inbox>(protocol::GetInbox{});
  if (inbox.notices.empty()) return console.say("Your inbox is empty.");
  Block rows;
  for (const protocol::InboxEntry& notice : inbox.notices) {
    if (notice.read && rows.size() >= max_read_shown) continue;
    rows.push_back({{notice.read ? " " : "*", strong},
                    {notice.game.value_or(notice.tournament.value_or(""))},
                    {age_of(notice), quiet},
                    {notice.message, notice.read ? quiet : Style()}});
  }
  std::ranges::reverse(rows);
  console.show(tabulated(std::move(rows)));
  const auto is_of_tournament = [](const auto& notice) {
    return !notice.read && notice.tournament && !notice.game;
  };
  if (std::ranges::any_of(inbox.notices, is_of_tournament)) {
    console.show({Line{
        {fmt::format("To see a tournament: {} tournament ID", program_for(session.settings())),
         quiet}}});
  }
  if (inbox.unread == 0) return console.say("Nothing is unread.", quiet);
  if (marks_read) {
    session.ask<protocol::Ok>(protocol::ReadNotices{.up_to = inbox.notices.front().number});
    return console.say(fmt::format("Marked {} as read.", inbox.unread), quiet);
  }
  console.show({Line{{fmt::format("{} unread (*). To open a game: {} join ID", inbox.unread,
                                  program_for(session.settings())),
                      quiet}}});
}

/// The inbox is asked for on each new connection, since a notice may have come while it was down.
protocol::Notice next_notice(Session& session, Console& console, bool takes_any_unread) {
  std::optional<std::int64_t> known;
  session.send(protocol::GetInbox{});
  while (true) {
    const auto message = session.next();
    if (!message) continue;
    if (const auto* notice = std::get_if<protocol::Notice>(&message->event)) {
      if (!notice->read) return *notice;
    } else if (std::holds_alternative<protocol::Welcome>(message->event)) {
      session.send(protocol::GetInbox{});
    } else if (message->answers) {
      const auto notices = reply_as<protocol::Inbox>(message->event).notices;
      if (!known) console.progress("Waiting for a notice...");
      known = known.value_or(notices.empty() || takes_any_unread ? 0 : notices.front().number);
      const auto missed = std::find_if(notices.rbegin(), notices.rend(), [&](const auto& one) {
        return !one.read && one.number > *known;
      });
      if (missed != notices.rend())
        return {missed->number,  missed->kind, missed->at_ms, missed->read, missed->game,
                missed->message, missed->key,  missed->args,  missed->live, missed->tournament};
    }
  }
}

/// One who marks what they print can wait again and again, and miss none in between.
void wait_for_notice(Session& session, Console& console, bool marks_read) {
  const protocol::Notice notice = next_notice(session, console, marks_read);
  console.progress("");
  console.event(protocol::to_json(protocol::Event(notice)));
  console.say(notice.message);
  if (notice.game || notice.tournament) {
    const std::string command =
        notice.game ? "join " + *notice.game : "tournament " + *notice.tournament;
    console.show({Line{
        {fmt::format("To open it: {} {}", program_for(session.settings()), command), quiet}}});
  }
  if (marks_read) session.ask<protocol::Ok>(protocol::ReadNotices{notice.number, notice.game});
}

}  // namespace

void show_inbox(Session& session, Console& console, const InboxOptions& options) {
  (options.waits ? wait_for_notice : list_notices)(session, console, options.marks_read);
}

}  // namespace taflhall::cli
