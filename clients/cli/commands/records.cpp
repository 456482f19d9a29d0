#include "clients/cli/commands/records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/base/failure.hpp"
#include "clients/cli/commands/hints.hpp"
#include "clients/cli/commands/record_file.hpp"
#include "clients/cli/commands/variant_text.hpp"
#include "clients/cli/session/session.hpp"
#include "clients/cli/view/narration.hpp"
#include "http_client/fetch.hpp"
#include "protocol/json.hpp"

namespace taflhall::cli {
namespace {

constexpr unsigned http_ok = 200;
constexpr unsigned http_too_large = 413;

/// Asks as this profile's player, if it has one, since a closed club answers only its members.
http_client::Answer answer_to(const Settings& settings, http_client::Request request) {
  const ServerAddress& server = settings.server;
  if (const auto token = TokenFile::peek(settings.profile.value_or("default"), server))
    request.headers.push_back("Authorization: Bearer " + *token);
  auto answer = http_client::fetch(request);
  if (!answer) throw Failure(cannot_reach(server, answer.error()));
  return std::move(*answer);
}

/// The server's own words if it gave any. A proxy, or some other site, gives only a status.
std::string refusal_in(const http_client::Answer& answer, const ServerAddress& server) {
  if (answer.status == http_too_large) {
    return fmt::format("{} does not take a file this large. Split it.", server.url());
  }
  if (const auto parsed = protocol::parse_event(answer.body); parsed && *parsed) {
    if (const auto* error = std::get_if<protocol::Error>(&(*parsed)->event)) return error->message;
  }
  return fmt::format("{} answered HTTP {}, and not as a taflhall server would.", server.url(),
                     answer.status);
}

void show_imported(const Settings& settings, Console& console,
                   const std::vector<protocol::ImportedGame>& games) {
  if (games.empty()) return;
  Block rows;
  for (const auto& game : games) {
    rows.push_back({{settings.server.link_to(game.game)},
                    {game.variant},
                    {counted(game.moves, "move")},
                    {fmt::format("line {}", game.line), quiet}});
  }
  console.show(tabulated(std::move(rows)));
  console.show(
      {Line{{fmt::format("Imported {}. To see {}: {} watch {}", counted(std::ssize(games), "game"),
                         games.size() == 1 ? "it" : "one", program_for({}),
                         games.size() == 1 ? settings.server.link_to(games.front().game) : "LINK"),
             quiet}}});
}

void warn_of(const protocol::ImportFault& fault, const std::string& file, Console& console) {
  const std::string place = fault.line > 0 ? fmt::format(", line {}", fault.line) : "";
  console.warn(fmt::format("{}{}: {}", name_of_input(file), place, fault.message));
  if (fault.candidates.empty()) return;
  console.warn(
      fmt::format("  Import it again with --variant {}", fmt::join(fault.candidates, " or ")));
}

}  // namespace

void export_game(const Settings& settings, Console& console, const ExportOptions& options) {
  const auto answer =
      answer_to(settings, {settings.server.url_of("/api/games/" + options.game + ".otg")});
  // A site that answers every address with its front page must not pass for a record.
  if (answer.status != http_ok || answer.content_type.starts_with("text/html")) {
    throw Failure(refusal_in(answer, settings.server));
  }
  if (options.file == "-") return console.document(answer.body);
  write_record(options.file, answer.body, options.force);
  console.say(fmt::format("Saved game {} in {}.", options.game, options.file));
}

void export_player(const Settings& settings, Console& console, const ExportOptions& options) {
  constexpr int max_pages = 5000;
  constexpr std::size_t max_bytes = std::size_t{64} * 1024 * 1024;
  Console aside(false);  // the output is a record, even with --json
  Session session(settings, aside);
  protocol::GetRecords request{options.player.value_or("")};
  std::string text;
  for (int page = 0; page == 0 || request.before; ++page) {
    if (page == max_pages || text.size() > max_bytes)
      throw Failure("There are too many games to export.");
    const auto records = session.ask<protocol::Records>(request);
    if (!text.empty() && !records.text.empty() && !text.ends_with("\n\n")) text += '\n';
    text += records.text;
    request.before = records.next;
  }
  if (text.empty()) throw Failure(fmt::format("{} has no finished games.", request.player));
  if (options.file == "-") return console.document(text);
  write_record(options.file, text, options.force);
  console.say(fmt::format("Saved the games of {} in {}.", request.player, options.file));
}

void import_games(const Settings& settings, Console& console, const ImportOptions& options) {
  Query query;
  if (options.variant) query.emplace_back("variant", tidy_variant(*options.variant));
  const auto answer = answer_to(
      settings, {settings.server.url_of("/api/import", query), read_record(options.file)});
  const auto report = protocol::parse_import_report(answer.body);
  if (!report) throw Failure(refusal_in(answer, settings.server));

  console.event(answer.body);
  show_imported(settings, console, report->games);
  for (const auto& warning : report->warnings.value_or(std::vector<protocol::ImportFault>{}))
    warn_of(warning, options.file, console);
  for (const auto& fault : report->faults) warn_of(fault, options.file, console);
  if (report->games.empty()) throw Failure("No game was imported.");
  if (!report->faults.empty()) {
    throw Failure(fmt::format("Not every game was imported: {}.",
                              counted(std::ssize(report->faults), "fault")));
  }
}

}  // namespace taflhall::cli
