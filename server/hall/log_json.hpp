#pragma once

#include "core/notation/fault.hpp"
#include "server/hall/log_entry.hpp"

/// The text in which the hall hands things to the store.
namespace taflhall::hall {

std::string to_json(const LogEntry& entry);
core::Checked<LogEntry> parse_log_entry(std::string_view text);

std::string to_json(const protocol::GameCard& card);

/// Leaves out, and logs, any that are damaged.
std::vector<protocol::GameCard> parse_cards(const std::vector<std::string>& texts);

}  // namespace taflhall::hall
