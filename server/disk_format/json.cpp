#include "server/disk_format/json.hpp"

#include <spdlog/spdlog.h>

#include "json/writer.hpp"
#include "server/disk_format/fields.hpp"
#include "server/disk_format/parse.hpp"
#include "text/text.hpp"

namespace taflhall::stored {

std::string to_json(const LogEntry& entry) {
  return json::Writer::tagged(entry.event, [&](json::Writer& writer) { writer.members_of(entry); });
}

tl::expected<LogEntry, std::string> parse_log_entry(std::string_view text) {
  return parse_tagged<LogEntry>(text);
}

std::string to_json(const Card& card) { return json::Writer::text_of(card); }

std::vector<Card> parse_cards(const std::vector<std::string>& texts) {
  std::vector<Card> cards;
  for (const std::string& text : texts) {
    if (auto card = parse_struct<Card>(text)) {
      cards.push_back(std::move(*card));
    } else {
      spdlog::error("a game's listing is damaged: {}", text::printable(card.error()));
    }
  }
  return cards;
}

std::string_view to_text(Status status) { return json::name_of(status); }

std::string_view to_text(Proposal proposal) { return json::name_of(proposal); }

}  // namespace taflhall::stored
