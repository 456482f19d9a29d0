#include "clients/cli/view/clock_text.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

constexpr std::int64_t second_ms = 1000;
constexpr std::int64_t minute_ms = 60 * second_ms;
constexpr std::int64_t hour_ms = 60 * minute_ms;
constexpr std::int64_t day_ms = 24 * hour_ms;

std::optional<std::int64_t> read_time(std::string_view text, std::int64_t unit, std::int64_t least,
                                      std::int64_t most) {
  const char* end = text.data() + text.size();
  double count = 0;
  const auto read = std::from_chars(text.data(), end, count, std::chars_format::fixed);
  if (read.ec != std::errc() || read.ptr != end || !std::isfinite(count)) return std::nullopt;
  const double ms = std::round(count * static_cast<double>(unit));
  if (ms < static_cast<double>(least) || ms > static_cast<double>(most)) return std::nullopt;
  return static_cast<std::int64_t>(ms);
}

std::string in_units(std::int64_t ms, std::int64_t unit) {
  return fmt::format("{:.4g}", static_cast<double>(ms) / static_cast<double>(unit));
}

std::string control_text(const protocol::IncrementClock& clock) {
  return in_units(clock.initial_ms, minute_ms) + "+" + in_units(clock.increment_ms, second_ms);
}

std::string control_text(const protocol::PerMoveClock& clock) {
  const std::int64_t ms = clock.per_move_ms;
  return (ms < day_ms ? time_text(std::chrono::milliseconds(ms)) : in_units(ms, day_ms) + "d") +
         " a move";
}

}  // namespace

tl::expected<protocol::TimeControl, std::string> parse_clock(std::string_view typed) {
  const std::string text = lowercase(trimmed(typed));
  if (text.ends_with('d')) {
    const auto ms = read_time(text.substr(0, text.size() - 1), day_ms, second_ms, 30 * day_ms);
    if (ms) return protocol::PerMoveClock{*ms};
  } else if (const auto plus = text.find('+'); plus != std::string::npos) {
    const auto initial = read_time(text.substr(0, plus), minute_ms, second_ms, 3 * hour_ms);
    const auto increment = read_time(text.substr(plus + 1), second_ms, 0, 3 * minute_ms);
    if (initial && increment) return protocol::IncrementClock{*initial, *increment};
  }
  return tl::make_unexpected(
      fmt::format("{} is not a clock. Give minutes+seconds, as 5+3 (up to 180+180), or days a "
                  "move, as 3d (up to 30d).",
                  text::excerpt(typed)));
}

std::string terms_text(const std::optional<protocol::TimeControl>& clock, bool rated) {
  if (!clock) return rated ? "rated" : "";
  return std::visit([](const auto& kind) { return control_text(kind); }, *clock) +
         (rated ? " rated" : "");
}

std::string time_text(std::chrono::milliseconds time) {
  const auto seconds =
      std::max<std::int64_t>(std::chrono::ceil<std::chrono::seconds>(time).count(), 0);
  const auto minutes = seconds / 60;
  const auto hours = minutes / 60;
  if (hours >= 24) return fmt::format("{}d {}h", hours / 24, hours % 24);
  if (hours > 0) return fmt::format("{}:{:02}:{:02}", hours, minutes % 60, seconds % 60);
  return fmt::format("{}:{:02}", minutes, seconds % 60);
}

}  // namespace taflhall::cli
