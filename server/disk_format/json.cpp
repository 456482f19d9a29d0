#include "server/disk_format/json.hpp"

#include <spdlog/spdlog.h>

#include "json/codec.hpp"
#include "json/writer.hpp"
#include "server/disk_format/fields.hpp"
#include "text/text.hpp"

namespace taflhall::stored {

std::string to_json(const LogEntry& entry) {
  return json::Writer::tagged(entry.event, [&](json::Writer& writer) { writer.members_of(entry); });
}

tl::expected<LogEntry, std::string> parse_log_entry(std::string_view text) {
  try {
    const auto object = json::Input::parse(text);
    auto event = json::read_tagged<LogEvent>(object, json::read_type(object));
    if (!event) return tl::make_unexpected("its type is unknown");
    LogEntry entry{.event = std::move(*event)};
    json::read_fields(object, entry);
    return entry;
  } catch (const std::exception& failure) {
    return tl::make_unexpected(failure.what());
  }
}

std::string to_json(const Card& card) { return json::Writer::text_of(card); }

std::vector<Card> parse_cards(const std::vector<std::string>& texts) {
  std::vector<Card> cards;
  for (const std::string& text : texts) {
    try {
      Card card;
      json::read_fields(json::Input::parse(text), card);
      cards.push_back(std::move(card));
    } catch (const std::exception& failure) {
      spdlog::error("a game's listing is damaged: {}", text::printable(failure.what()));
    }
  }
  return cards;
}

std::string_view to_text(Status status) { return json::name_of(status); }

std::string_view to_text(Proposal proposal) { return json::name_of(proposal); }

}  // namespace taflhall::stored
