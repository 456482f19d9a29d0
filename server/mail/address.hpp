#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace taflhall::server::mail {

inline constexpr std::size_t max_address_bytes = 254;

/// The address without the space around it. Only a plain one in ASCII passes, with no quotes,
/// comments or routes, so it is safe as it stands in a header or an SMTP command.
std::optional<std::string> parse_address(std::string_view text);

std::string in_lower_case(std::string_view address);

/// The same for spellings that are likely to reach one person: in any case, with or without dots
/// and a "+tag".
std::string likely_mailbox(std::string_view address);

struct Sender {
  std::string name;  // may be empty
  std::string address;

  /// "hall@club.example", or "Tafl Club <hall@club.example>".
  static std::optional<Sender> parse(std::string_view text);
};

}  // namespace taflhall::server::mail
