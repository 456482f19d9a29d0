#include "clients/cli/bot/engine_process.hpp"

#include <fmt/format.h>

#include "clients/cli/base/failure.hpp"
#include "clients/cli/base/strings.hpp"
#include "clients/cli/base/time.hpp"

namespace taflhall::cli {
namespace {

constexpr std::chrono::seconds max_start_time{15};
constexpr std::size_t max_quoted_bytes = 200;

}  // namespace

EngineProcess::EngineProcess(const std::string& command, Console& console, bool verbose)
    : console_(console), verbose_(verbose), child_(command, ChildProcess::Errors::kept) {}

void EngineProcess::wait_until_ready() {
  // In short waits, so that an engine with much to say on standard error is not held up.
  while (!is_ready_) hear(now() + std::chrono::milliseconds(50));
}

void EngineProcess::say(std::string_view line) {
  if (verbose_) console_.warn(fmt::format("> {}", line));
  child_.write_line(line);
}

std::optional<std::string> EngineProcess::hear(Instant deadline) {
  auto line = read_line(deadline);
  if (!line && child_.has_ended()) fail(is_ready_ ? "has stopped" : "did not start");
  if (line && line->starts_with("hello")) is_ready_ = true;
  if (!is_ready_ && now() > started_ + max_start_time)
    fail(fmt::format("did not say hello within {} seconds", max_start_time.count()));
  return line;
}

std::optional<std::string> EngineProcess::read_line(Instant deadline) {
  constexpr std::string_view critical = "error -1";
  constexpr std::string_view harmless = "error 0";
  auto line = child_.read_line(deadline);
  read_errors();
  if (!line) return line;
  if (verbose_) console_.warn("< " + *line);
  if (line->starts_with(critical)) {
    last_error_ = trimmed(line->substr(critical.size(), max_quoted_bytes));
    fail("gave up");
  }
  if (line->starts_with(harmless))
    console_.warn("The engine warns:" + line->substr(harmless.size(), max_quoted_bytes));
  return line;
}

void EngineProcess::read_errors() {
  const std::string errors = child_.read_errors();
  for (std::string_view rest = errors; !rest.empty();) {
    const auto end = std::min(rest.find('\n'), rest.size());
    const std::string_view line = trimmed(rest.substr(0, end));
    if (verbose_) console_.warn(fmt::format("! {}", line));
    if (!line.empty()) last_error_ = line.substr(0, max_quoted_bytes);
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
}

void EngineProcess::fail(std::string_view what) {
  if (last_error_.empty()) throw Failure(fmt::format("The engine {}.", what));
  throw Failure(fmt::format("The engine {}. It said: {}", what, last_error_));
}

}  // namespace taflhall::cli
