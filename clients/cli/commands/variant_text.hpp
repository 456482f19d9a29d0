#pragma once

#include <string>
#include <string_view>

#include "protocol/messages.hpp"

/// How a command line names rules: by a variant's id, or by a whole rules string.
namespace taflhall::cli {

class Session;

/// Every entry of a rules string has a colon, and no id has one.
inline bool is_rules_string(std::string_view text) {
  return text.find(':') != std::string_view::npos;
}

/// An id in lower case, or a rules string with its case kept. Throws Failure if it is too long.
std::string tidy_variant(std::string_view typed);

/// As tidy_variant, but an id must be one of the server's. A rules string is the server's to judge.
std::string variant_to_ask_for(const Session& session, std::string_view typed);

/// Only the server can tell which sides a rules string has, and which of them starts.
protocol::Variant describe_variant(Session& session, std::string_view typed);

}  // namespace taflhall::cli
