#include "clients/cli/commands/accounts.hpp"

#include <fmt/format.h>

#include "clients/cli/session/session.hpp"
#include "clients/cli/term/password.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/names.hpp"

namespace taflhall::cli {
namespace {

Settings as_returning(Settings settings) {
  settings.may_become_guest = false;
  settings.name.reset();
  return settings;
}

std::string account_name(const Session& session) {
  const protocol::Player& me = session.welcome().player;
  if (!me.registered.value_or(false)) throw Failure("You are a guest, and not signed in.");
  return shown_name(me);
}

bool is_guest_with_games(const Settings& settings) {
  Console aside(false);  // keeps this visit out of a script's events
  try {
    const Session session(as_returning(settings), aside);
    const protocol::Welcome& welcome = session.welcome();
    return !welcome.player.registered.value_or(false) && !welcome.games.empty();
  } catch (const Failure&) {
    return false;  // nobody to lose, or no server, which signing in will report
  }
}

}  // namespace

void register_account(const Settings& settings, Console& console, const std::string& name) {
  Session session(settings, console);
  if (session.welcome().player.registered.value_or(false)) {
    throw Failure(fmt::format("You are {} already. For another account, sign-out or use --profile.",
                              account_name(session)));
  }
  const auto account =
      session.ask<protocol::Account>(protocol::Register{name, read_new_password()});
  console.say(
      fmt::format("You are registered as {}, and keep your games.", shown_name(account.player)));
}

void sign_in(const Settings& settings, Console& console, const std::string& name, bool force) {
  if (!force && is_guest_with_games(settings)) {
    throw Failure(
        "This profile is a guest with unfinished games, which signing in would lose. Use another "
        "--profile, or add --force.");
  }
  const Session session(as_returning(settings), console,
                        protocol::SignIn{name, read_password("Password: ")});
  console.say(fmt::format("You are signed in as {}.", account_name(session)));
}

void sign_out(const Settings& settings, Console& console) {
  Session session(as_returning(settings), console);
  const std::string name = account_name(session);
  session.ask<protocol::Ok>(protocol::SignOut{});
  session.discard_token();
  console.say(fmt::format("{} is signed out here.", name));
}

void change_password(const Settings& settings, Console& console) {
  Session session(as_returning(settings), console);
  const std::string name = account_name(session);
  const std::string current = read_password("Current password: ");
  session.ask<protocol::Ok>(protocol::ChangePassword{current, read_new_password()});
  console.say(fmt::format("The password is changed, and {} is signed out everywhere else.", name));
}

void take_vacation(const Settings& settings, Console& console, std::optional<int> days) {
  Session session(as_returning(settings), console);
  const auto vacation = session.ask<protocol::Vacation>(protocol::SetVacation{days});
  console.say(fmt::format(
      "You are {}, and have {} left this year.",
      vacation.until_ms ? "on vacation until " + moment_text(*vacation.until_ms)
                        : "not on vacation",
      vacation.left_ms > 0 ? time_text(std::chrono::milliseconds(vacation.left_ms)) : "none"));
}

void delete_account(const Settings& settings, Console& console) {
  Session session(as_returning(settings), console);
  const std::string name = account_name(session);
  console.warn(fmt::format("This deletes {} for good, and resigns its unfinished games.", name));
  session.ask<protocol::Ok>(protocol::DeleteAccount{read_password("Password, to go ahead: ")});
  session.discard_token();
  console.say(fmt::format("{} is deleted.", name));
}

}  // namespace taflhall::cli
