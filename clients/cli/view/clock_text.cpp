#include "clients/cli/view/clock_text.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <ctime>

#include <fmt/chrono.h>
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

constexpr std::array<std::pair<char, std::int64_t>, 4> units{
    {{'d', day_ms}, {'h', hour_ms}, {'m', minute_ms}, {'s', second_ms}}};

/// "6.5d" or "10h". With no letter it is at most 180 of `usual_unit`, if there is one.
std::optional<std::int64_t> read_span(std::string_view text, std::int64_t usual_unit,
                                      std::int64_t least, std::int64_t most) {
  for (const auto& [letter, unit] : units) {
    if (text.ends_with(letter))
      return read_time(text.substr(0, text.size() - 1), unit, least, most);
  }
  return read_time(text, usual_unit, least, 180 * usual_unit);
}

/// Cuts off whatever follows the last `mark`.
std::string_view take_after(char mark, std::string_view& text) {
  const auto place = text.rfind(mark);
  const std::string_view tail = place == std::string_view::npos ? "" : text.substr(place + 1);
  text = text.substr(0, place);
  return tail;
}

/// Whether these terms go together is for the server to say.
std::optional<protocol::IncrementClock> read_bank(std::string_view text) {
  protocol::IncrementClock clock;
  if (text.find('/') != std::string_view::npos) {
    clock.max_move_ms = read_span(take_after('/', text), 0, second_ms, 30 * day_ms);
    if (!clock.max_move_ms) return std::nullopt;
  }
  if (text.find('x') != std::string_view::npos) {
    clock.byoyomi_ms = read_span(take_after('x', text), second_ms, second_ms, 10 * minute_ms);
    const std::string_view count = take_after('+', text);
    const auto periods = read_time(count, 1, 1, 30);
    if (!clock.byoyomi_ms || !periods || count.find('.') != std::string_view::npos)
      return std::nullopt;
    clock.periods = static_cast<int>(*periods);
  }
  if (!clock.periods || text.find('+') != std::string_view::npos) {
    const auto increment = read_span(take_after('+', text), second_ms, 0, 3 * day_ms);
    if (!increment) return std::nullopt;
    clock.increment_ms = *increment;
  }
  const auto initial = read_span(text, minute_ms, clock.periods ? 0 : second_ms, 30 * day_ms);
  if (!initial) return std::nullopt;
  clock.initial_ms = *initial;
  return clock;
}

std::string in_units(std::int64_t ms, std::int64_t unit) {
  return fmt::format("{:.4g}", static_cast<double>(ms) / static_cast<double>(unit));
}

/// In the largest unit that halves divide it into.
std::string span_text(std::int64_t ms) {
  for (const auto& [letter, unit] : units) {
    if (ms >= unit && ms % (unit / 2) == 0) return in_units(ms, unit) + letter;
  }
  return fmt::format("{}s", static_cast<double>(ms) / second_ms);
}

std::string span_text(std::int64_t ms, std::int64_t usual_unit) {
  return ms <= 180 * usual_unit ? in_units(ms, usual_unit) : span_text(ms);
}

std::string control_text(const protocol::IncrementClock& clock) {
  std::string text = span_text(clock.initial_ms, minute_ms);
  if (clock.increment_ms > 0 || !clock.byoyomi_ms)
    text += "+" + span_text(clock.increment_ms, second_ms);
  if (clock.byoyomi_ms)
    text +=
        fmt::format("+{}x{}", clock.periods.value_or(1), span_text(*clock.byoyomi_ms, second_ms));
  if (clock.max_move_ms) text += "/" + span_text(*clock.max_move_ms);
  return text;
}

std::string control_text(const protocol::PerMoveClock& clock) {
  const std::int64_t ms = clock.per_move_ms;
  return (ms < day_ms ? time_text(std::chrono::milliseconds(ms)) : in_units(ms, day_ms) + "d") +
         " a move";
}

}  // namespace

tl::expected<protocol::TimeControl, std::string> parse_clock(std::string_view typed) {
  const std::string text = lowercase(trimmed(typed));
  if (text.find('+') != std::string::npos) {
    if (const auto bank = read_bank(text)) return *bank;
  } else if (text.ends_with('d')) {
    const auto ms = read_time(text.substr(0, text.size() - 1), day_ms, second_ms, 30 * day_ms);
    if (ms) return protocol::PerMoveClock{*ms};
  }
  return tl::make_unexpected(
      fmt::format("{} is not a clock. Give minutes+seconds, as 5+3 (up to 180+180); byo-yomi, as "
                  "10+3x30; days a move, as 3d (up to 30d); or a bank, as 6.5d+10h (up to 30d+3d).",
                  text::excerpt(typed)));
}

bool is_live(const std::optional<protocol::TimeControl>& clock) {
  const auto* bank = clock ? std::get_if<protocol::IncrementClock>(&*clock) : nullptr;
  return bank != nullptr && std::max(bank->initial_ms, bank->increment_ms) <= 3 * hour_ms;
}

std::string moment_text(std::int64_t unix_ms) {
  const std::time_t time = unix_ms / second_ms;
  std::tm local{};
  return ::localtime_r(&time, &local) ? fmt::format("{:%Y-%m-%d %H:%M}", local) : "";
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
