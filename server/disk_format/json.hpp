#pragma once

#include <vector>

#include <tl/expected.hpp>

#include "server/disk_format/card.hpp"
#include "server/disk_format/log_entry.hpp"

/// The text in which these are handed to the store.
namespace taflhall::stored {

std::string to_json(const LogEntry& entry);
/// Or, for the server's log, how it is damaged.
tl::expected<LogEntry, std::string> parse_log_entry(std::string_view text);

std::string to_json(const Card& card);
/// Leaves out, and logs, any that are damaged.
std::vector<Card> parse_cards(const std::vector<std::string>& texts);

std::string_view to_text(Status status);
std::string_view to_text(Proposal proposal);

}  // namespace taflhall::stored
