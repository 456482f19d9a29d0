#include "server/hall/log_json.hpp"

#include <spdlog/spdlog.h>

#include "json/codec.hpp"
#include "json/writer.hpp"
#include "protocol/fields.hpp"
#include "server/hall/plain_fault.hpp"
#include "text/text.hpp"

namespace taflhall::json {

template <>
inline constexpr auto names_of<core::Side> = std::to_array<std::string_view>({"one", "two"});

template <>
inline constexpr auto fields_of<hall::LogEntry> =
    std::tuple{field("at", &hall::LogEntry::at_ms), field("play_ms", &hall::LogEntry::play_ms)};
template <>
inline constexpr auto fields_of<hall::Created> =
    std::tuple{field("variant", &hall::Created::variant),
               field("rules", &hall::Created::rules),
               field("setup", &hall::Created::setup),
               field("private", &hall::Created::is_private),
               field("side", &hall::Created::side),
               field("player", &hall::Created::player),
               field("imported", &hall::Created::imported_date),
               field("clock", &hall::Created::clock),
               field("rated", &hall::Created::rated),
               field("invited", &hall::Created::invited),
               field("series", &hall::Created::series)};
template <>
inline constexpr auto fields_of<hall::Seated> =
    std::tuple{field("side", &hall::Seated::side), field("player", &hall::Seated::player)};
template <>
inline constexpr auto fields_of<hall::Moved> =
    std::tuple{field("move", &hall::Moved::move), field("refund_ms", &hall::Moved::refund_ms)};
template <>
inline constexpr auto fields_of<hall::Ended> =
    std::tuple{field("winner", &hall::Ended::winner), field("reason", &hall::Ended::reason)};
template <>
inline constexpr auto fields_of<hall::Offered> =
    std::tuple{field("what", &hall::Offered::what), field("side", &hall::Offered::side)};
template <>
inline constexpr auto fields_of<hall::Declined> = std::tuple{field("what", &hall::Declined::what)};
template <>
inline constexpr auto fields_of<hall::TakenBack> = std::tuple{field("ply", &hall::TakenBack::ply)};
template <>
inline constexpr auto fields_of<hall::Rematched> =
    std::tuple{field("game", &hall::Rematched::game)};
template <>
inline constexpr auto fields_of<hall::Rated> =
    std::tuple{field("one", &hall::Rated::one), field("two", &hall::Rated::two)};

}  // namespace taflhall::json

namespace taflhall::hall {

std::string to_json(const LogEntry& entry) {
  return json::Writer::tagged(entry.event, [&](json::Writer& writer) { writer.members_of(entry); });
}

core::Checked<LogEntry> parse_log_entry(std::string_view text) {
  try {
    const auto object = json::Input::parse(text);
    auto event = json::read_tagged<LogEvent>(object, json::read_type(object));
    if (!event) return plain_fault("The event is of an unknown type.");
    LogEntry entry{.event = std::move(*event)};
    json::read_fields(object, entry);
    return entry;
  } catch (const std::exception& failure) {
    return plain_fault(failure.what());
  }
}

std::string to_json(const protocol::GameCard& card) { return json::Writer::text_of(card); }

std::vector<protocol::GameCard> parse_cards(const std::vector<std::string>& texts) {
  std::vector<protocol::GameCard> cards;
  for (const std::string& text : texts) {
    try {
      protocol::GameCard card;
      json::read_fields(json::Input::parse(text), card);
      cards.push_back(std::move(card));
    } catch (const std::exception& failure) {
      spdlog::error("a game's listing is damaged: {}", text::printable(failure.what()));
    }
  }
  return cards;
}

}  // namespace taflhall::hall
