#include "server/main/flags.hpp"

#include <algorithm>
#include <cctype>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/notation/scan.hpp"
#include "protocol/json.hpp"
#include "server/http/origin.hpp"
#include "server/mail/smtp_url.hpp"
#include "server/main/flag.hpp"
#include "server/push/origins.hpp"
#include "text/text.hpp"

namespace taflhall {
namespace {

constexpr int usage_error = 2;

/// "--hello-timeout" is also TAFLHALL_HELLO_TIMEOUT.
std::string variable_for(std::string flag) {
  for (char& c : flag) c = c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return "TAFLHALL" + flag.substr(1);
}

void add(CLI::App& app, const Flag& flag) {
  const auto take = [flag](const std::string& text) {
    if (const auto wanted = flag.read(text)) {
      throw CLI::ValidationError(flag.name,
                                 fmt::format("must be {}, not {}", *wanted, text::excerpt(text)));
    }
  };
  app.add_option_function<std::string>(flag.name, take, flag.help)
      ->envname(variable_for(flag.name))
      ->type_name(flag.value_name)
      ->default_str(flag.usual)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

template <class T>
Flag number(std::string name, std::string value_name, T& value, int least, int most,
            std::string help) {
  std::string usual;
  if constexpr (std::is_integral_v<T>) {
    usual = std::to_string(value);
  } else {
    usual = std::to_string(value.count());
  }
  return {std::move(name), std::move(value_name), usual, std::move(help),
          [&value, least, most](std::string_view text) -> std::optional<std::string> {
            const auto read = core::scan::take_number(text);
            if (!read || !text.empty() || *read < least || *read > most)
              return fmt::format("a whole number from {} to {}", least, most);
            value = static_cast<T>(*read);
            return std::nullopt;
          }};
}

template <class T>
Flag text(std::string name, std::string value_name, T& value, std::string help) {
  return {std::move(name), std::move(value_name), value, std::move(help),
          [&value](const std::string& given) -> std::optional<std::string> {
            if (given.empty()) return "something";
            value = given;
            return std::nullopt;
          }};
}

Flag choice(std::string name, std::string& value, const std::vector<std::string>& choices,
            std::string help) {
  return {std::move(name), fmt::format("{}", fmt::join(choices, "|")), value, std::move(help),
          [&value, choices](const std::string& given) -> std::optional<std::string> {
            if (std::ranges::find(choices, given) == choices.end())
              return fmt::format("{}", fmt::join(choices, " or "));
            value = given;
            return std::nullopt;
          }};
}

Flag on_or_off(std::string name, bool& value, std::string help) {
  return {std::move(name), "on|off", value ? "on" : "off", std::move(help),
          [&value](const std::string& given) -> std::optional<std::string> {
            if (given != "on" && given != "off") return "on or off";
            value = given == "on";
            return std::nullopt;
          }};
}

std::optional<std::string> read_base_path(std::string_view given, std::string& base_path) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '~';
  };
  for (const auto segment : core::scan::split(given, "/")) {
    if (!std::ranges::all_of(segment, is_plain))
      return "a path of letters, digits and dashes, such as /tafl";
    base_path.append("/").append(segment);
  }
  return std::nullopt;
}

std::optional<std::string> read_public_url(std::string_view given, std::string& url) {
  if (given.empty()) return std::nullopt;
  const auto scheme_end = given.find("://");
  const auto path_start = scheme_end == std::string_view::npos
                              ? given.size()
                              : std::min(given.find('/', scheme_end + 3), given.size());
  const auto origin = http::parse_origin(given.substr(0, path_start));
  url = origin.value_or("");
  if (!origin || read_base_path(given.substr(path_start), url))
    return "an address such as https://club.example or https://club.example/tafl";
  return std::nullopt;
}

std::optional<std::string> read_proxies(std::string_view given,
                                        std::vector<http::AddressRange>& proxies) {
  for (const auto entry : core::scan::split(given, ", ")) {
    const auto range = http::AddressRange::parse(entry);
    if (!range) return "addresses or ranges, such as 127.0.0.1,10.0.0.0/8";
    proxies.push_back(*range);
  }
  return std::nullopt;
}

std::optional<std::string> read_origins(std::string_view given, std::vector<std::string>& origins) {
  for (const auto entry : core::scan::split(given, ", ")) {
    const auto origin = entry == "*" ? "*" : http::parse_origin(core::scan::trim(entry, "/"));
    if (!origin) return "* or origins, such as https://club.example";
    origins.push_back(*origin);
  }
  return std::nullopt;
}

Flag organisers(std::optional<std::vector<std::string>>& names) {
  return {"--organisers", "LIST", "",
          "The accounts that may create tournaments, or off; by default, any account",
          [&names](const std::string& given) -> std::optional<std::string> {
            names.emplace();
            if (given == "off") return std::nullopt;
            for (const auto entry : core::scan::split(given, ",")) {
              const auto name = text::clean_name(entry);
              if (!name) return "off or accounts' names, such as Astrid,Bran";
              names->push_back(*name);
            }
            return std::nullopt;
          }};
}

Flag push_origins(std::vector<std::string>& origins) {
  origins = server::push::parse_origins(server::push::usual_origins).value_or(origins);
  return {"--push-origins", "LIST", "",
          "Where pushes may go, or off; by default, the browser makers' services",
          [&origins](const std::string& given) -> std::optional<std::string> {
            auto read = server::push::parse_origins(given);
            if (!read) return "off or https origins, such as https://*.push.apple.com";
            origins = std::move(*read);
            return std::nullopt;
          }};
}

std::vector<Flag> flags_for(Settings& settings) {
  constexpr int hour = 3600;
  constexpr int century_in_days = 36500;
  constexpr int plenty = 100'000'000;
  auto& site = settings.site;
  return {
      text("--host", "ADDRESS", settings.net.host,
           "The address to listen on; 0.0.0.0 lets other computers in"),
      number("--port", "PORT", settings.net.port, 0, 65535,
             "The port to listen on; 0 picks a free one"),
      text("--data", "DIR", settings.data, "The folder that holds the games"),
      text("--database", "URL", settings.database,
           "A PostgreSQL database to use instead, which several servers can share"),
      text("--backup-dir", "DIR", settings.backups.folder,
           "A folder in which the server keeps backups of --data"),
      number("--backup-hours", "HOURS", settings.backups.period, 1, 24 * century_in_days,
             "How long from one backup to the next"),
      number("--backup-keep", "COUNT", settings.backups.kept, 1, 10'000,
             "How many backups are kept"),
      {"--base-path", "PATH", "", "A prefix that the proxy leaves on each address",
       [&site](const auto& given) { return read_base_path(given, site.base_path); }},
      {"--public-url", "URL", "", "The address that people reach the server by",
       [&settings](const auto& given) {
         return read_public_url(given, settings.features.public_url);
       }},
      {"--trusted-proxies", "LIST", "", "The proxies whose X-Forwarded-For is believed",
       [&site](const auto& given) { return read_proxies(given, site.trusted_proxies); }},
      {"--allowed-origins", "LIST", "", "Other sites whose pages may connect, or *",
       [&site](const auto& given) { return read_origins(given, site.allowed_origins); }},
      push_origins(settings.features.push_origins),
      // Checked once all are read, since the message for a bad value would repeat a password.
      text("--smtp-url", "URL", settings.features.smtp_url,
           "The mail server, such as smtp://USER:PASSWORD@HOST:587; without it there is no e-mail"),
      text("--mail-from", "ADDRESS", settings.features.mail_from, "The sender of the e-mail"),
      choice("--log-format", settings.log.format, {"text", "json"},
             "The form of each line on standard error"),
      choice("--log-level", settings.log.level, {"debug", "info", "warning", "error"},
             "The least that is logged"),
      on_or_off("--chat", settings.features.has_chat, "Whether players and spectators can chat"),
      organisers(settings.features.organisers),
      on_or_off("--mine-puzzles", settings.features.mines_puzzles,
                "Whether to look for puzzles in finished public games"),
      on_or_off("--rate-limits", settings.features.has_quotas,
                "The quotas by connection, address and player"),
      number("--max-connections", "COUNT", site.max_connections, 1, plenty, "Sockets open at once"),
      number("--max-games", "COUNT", settings.features.max_games, 1, plenty,
             "Unfinished games that are not dormant"),
      number("--search-threads", "COUNT", settings.features.search_threads, 1, 256,
             "Threads for the computer at levels 6 to 8"),
      number("--search-memory", "MB", settings.features.search_memory_mb, 1, 4096,
             "What searches may remember between moves"),
      number("--invitation-hours", "HOURS", settings.features.invitation_lifetime, 1,
             24 * century_in_days, "How long a game waits for an opponent"),
      number("--guest-days", "DAYS", settings.features.idle_guest_lifetime, 2, century_in_days,
             "How long an absent guest who never played is kept"),
      number("--hello-timeout", "SECONDS", settings.net.hello_timeout, 1, hour,
             "How long a new WebSocket has to say hello"),
      number("--silence-timeout", "SECONDS", settings.net.silence_timeout, 1, hour,
             "How long a WebSocket may leave pings unanswered"),
      number("--http-timeout", "SECONDS", settings.net.http_timeout, 1, hour,
             "How long an HTTP request or response may take"),
      number("--keep-alive-timeout", "SECONDS", settings.net.keep_alive_timeout, 1, hour,
             "How long an HTTP connection may be idle between requests"),
  };
}

}  // namespace

tl::expected<Settings, ExitStatus> read_settings(int argc, char** argv) {
  Settings settings;

  CLI::App app("A game server for Hnefatafl and Fidchell. With no subcommand, it serves.",
               "taflhall-server");
  app.set_version_flag("--version", "taflhall-server " TAFLHALL_VERSION);
  app.fallthrough()->require_subcommand(0, 1);
  for (const Flag& flag : flags_for(settings)) add(app, flag);
  for (const Flag& flag : site_flags(settings.features)) add(app, flag);
  const auto add_task = [&](Subcommand task, const char* name, const char* help) {
    return app.add_subcommand(name, help)->callback([&settings, task] {
      settings.subcommand = task;
    });
  };
  add_task(Subcommand::back_up, "backup", "Copy the data to a new file, even while the server runs")
      ->add_option("FILE", settings.backup_file)
      ->required();
  add_task(Subcommand::restore, "restore",
           "Put a backup in place of the data, with the server stopped")
      ->add_option("FILE", settings.backup_file)
      ->required();
  add_task(Subcommand::check, "check", "Replay every game, and name whatever is damaged")
      ->add_option("FILE", settings.backup_file, "A backup, to check instead of the data");
  add_task(Subcommand::transfer, "transfer", "Copy everything in --data into an empty --database");
  auto* add_archive =
      add_task(Subcommand::add_archive, "add-archive",
               "Add a file of games to the opening explorer, even while the server runs");
  add_archive->add_option("FILE", settings.archive_file, "Game records, or - for standard input")
      ->required();
  add_archive
      ->add_option("--variant", settings.variant,
                   "An id or a rules string, for the records that name no rules")
      ->type_name("VARIANT");
  add_task(Subcommand::check_health, "healthcheck",
           "Exit with 0 if the server on --host and --port is healthy");
  auto* grant = add_task(Subcommand::set_role, "grant", "Make an account an admin or a moderator");
  auto* revoke = add_task(Subcommand::set_role, "revoke", "Take an account off the staff");
  for (auto* command : {grant, revoke,
                        add_task(Subcommand::reset_password, "reset-password",
                                 "Give an account a new password, and print it"),
                        add_task(Subcommand::ban, "ban", "Keep a player out"),
                        add_task(Subcommand::unban, "unban", "Let a banned player back in")}) {
    command->add_option("PLAYER", settings.player, "An account's name or a player's id")
        ->required();
  }
  const CLI::IsMember is_role({"admin", "moderator"});
  grant->add_option("ROLE", settings.role)->check(is_role)->required();
  revoke->add_option("ROLE", "Either way, they are left with none")->check(is_role);

  try {
    app.parse(argc, argv);
    if (const auto fault = server::mail::fault_in(settings.features))
      throw CLI::ValidationError(*fault);
  } catch (const CLI::Success& request) {
    return tl::make_unexpected(ExitStatus{app.exit(request)});
  } catch (const CLI::ParseError& mistake) {
    fmt::print(stderr, "taflhall-server: {}. See --help.\n", text::printable(mistake.what()));
    return tl::make_unexpected(ExitStatus{usage_error});
  }
  settings.net.max_frame_bytes = protocol::max_frame_bytes;
  settings.site.has_quotas = settings.features.has_quotas;
  settings.features.version = TAFLHALL_VERSION;
  return settings;
}

}  // namespace taflhall
