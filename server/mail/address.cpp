#include "server/mail/address.hpp"

#include <algorithm>
#include <cctype>

#include "core/notation/scan.hpp"
#include "text/text.hpp"

namespace taflhall::server::mail {
namespace {

constexpr std::size_t max_local_bytes = 64;

/// Words of letters, digits and `others`, with one dot between each and the next.
bool is_dotted(std::string_view text, std::string_view others) {
  const auto is_allowed = [others](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '.' ||
           others.find(c) != std::string_view::npos;
  };
  return !text.empty() && !text.starts_with('.') && !text.ends_with('.') &&
         text.find("..") == std::string_view::npos && std::ranges::all_of(text, is_allowed);
}

}  // namespace

std::optional<std::string> parse_address(std::string_view text) {
  text = core::scan::trim(text, " ");
  const auto at = text.find('@');
  if (text.size() > max_address_bytes || at > max_local_bytes || text.starts_with('-') ||
      !is_dotted(text.substr(0, at), "#$&'*+-/=_~") || !is_dotted(text.substr(at + 1), "-"))
    return std::nullopt;
  return std::string(text);
}

std::string in_lower_case(std::string_view address) {
  std::string lower(address);
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lower;
}

std::string likely_mailbox(std::string_view address) {
  std::string local(address.substr(0, address.find_first_of("+@")));
  std::erase(local, '.');
  return in_lower_case(local.append(address.substr(address.find('@'))));
}

std::optional<Sender> Sender::parse(std::string_view text) {
  text = core::scan::trim(text, " ");
  std::string_view name;
  if (const auto open = text.rfind('<'); open != std::string_view::npos && text.ends_with('>')) {
    name = core::scan::trim(text.substr(0, open), " \"");
    text = text.substr(open + 1, text.size() - open - 2);
  }
  auto address = parse_address(text);
  if (!address || text::printable(name) != name) return std::nullopt;
  return Sender{std::string(name), std::move(*address)};
}

}  // namespace taflhall::server::mail
