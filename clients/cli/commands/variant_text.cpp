#include "clients/cli/commands/variant_text.hpp"

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/session/session.hpp"

namespace taflhall::cli {
namespace {

// However it is escaped, this fits in a frame and in a request's headers.
constexpr std::size_t max_rules_bytes = 4096;

}  // namespace

std::string tidy_variant(std::string_view typed) {
  typed = trimmed(typed);
  if (typed.size() > max_rules_bytes) {
    throw Failure(fmt::format("A rules string cannot be over {} bytes.", max_rules_bytes));
  }
  return is_rules_string(typed) ? std::string(typed) : lowercase(typed);
}

std::string variant_to_ask_for(const Session& session, std::string_view typed) {
  return is_rules_string(typed) ? tidy_variant(typed) : session.variant(trimmed(typed)).id;
}

protocol::Variant describe_variant(Session& session, std::string_view typed) {
  if (!is_rules_string(typed)) return session.variant(trimmed(typed));
  return session.ask<protocol::Rules>(protocol::GetRules{tidy_variant(typed)}).description;
}

}  // namespace taflhall::cli
