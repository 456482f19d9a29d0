#include "server/settings.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "protocol/json.hpp"

namespace taflhall {
namespace {

constexpr int usage_error = 2;

/// "--hello-timeout" is also TAFLHALL_HELLO_TIMEOUT.
std::string variable_for(std::string flag) {
  for (char& c : flag) c = c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return "TAFLHALL" + flag.substr(1);
}

template <class T>
CLI::Option* add(CLI::App& app, const std::string& flag, T& value, const std::string& help) {
  return app.add_option(flag, value, help)
      ->envname(variable_for(flag))
      ->capture_default_str()
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

CLI::Validator whole_number(std::int64_t least, std::int64_t most) {
  return {
      [=](const std::string& text) {
        std::int64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error == std::errc{} && end == text.data() + text.size() && number >= least &&
            number <= most) {
          return std::string();
        }
        return fmt::format("must be a whole number from {} to {}, not \"{}\"", least, most, text);
      },
      ""};
}

CLI::Validator not_empty() {
  return {[](const std::string& text) { return text.empty() ? "cannot be empty" : ""; }, ""};
}

void add_seconds(CLI::App& app, const std::string& flag, std::chrono::seconds& value,
                 const std::string& help) {
  app.add_option_function<int>(
         flag, [&value](int seconds) { value = std::chrono::seconds(seconds); }, help)
      ->envname(variable_for(flag))
      ->type_name("SECONDS")
      ->default_str(std::to_string(value.count()))
      ->check(whole_number(1, 3600));
}

}  // namespace

tl::expected<Settings, ExitStatus> read_settings(int argc, char** argv) {
  Settings settings;
  settings.net.max_frame_bytes = protocol::max_frame_bytes;

  CLI::App app("A game server for Hnefatafl and Fidchell.", "taflhall-server");
  app.set_version_flag("--version", "taflhall-server " TAFLHALL_VERSION);
  add(app, "--host", settings.net.host, "The address to listen on; 0.0.0.0 lets other computers in")
      ->type_name("ADDRESS")
      ->check(not_empty());
  add(app, "--port", settings.net.port, "The port to listen on; 0 picks a free one")
      ->type_name("PORT")
      ->check(whole_number(0, 65535));
  add(app, "--data", settings.data, "The folder that holds the games")
      ->type_name("DIR")
      ->check(not_empty());
  add_seconds(app, "--hello-timeout", settings.net.hello_timeout,
              "How long a new WebSocket has to say hello");
  add_seconds(app, "--silence-timeout", settings.net.silence_timeout,
              "How long a WebSocket may leave pings unanswered");
  add_seconds(app, "--http-timeout", settings.net.http_timeout,
              "How long an HTTP request or response may take");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return tl::make_unexpected(ExitStatus{app.exit(request)});
  } catch (const CLI::ParseError& mistake) {
    fmt::print(stderr, "taflhall-server: {}. See --help.\n", mistake.what());
    return tl::make_unexpected(ExitStatus{usage_error});
  }
  return settings;
}

}  // namespace taflhall
