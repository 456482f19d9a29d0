#include "server/mail/letter.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "server/secrets/secrets.hpp"

namespace taflhall::server::mail {
namespace {

bool is_letter_or_digit(unsigned char c) { return std::isalnum(c) != 0; }

std::string escaped(unsigned char c) { return fmt::format("={:02X}", c); }

/// As RFC 2047's encoded words, unless it has nothing that a header could read as more than text.
std::string header_text(std::string_view text) {
  constexpr std::size_t full_word = 40;  // leaves room for one more character on a line of 76
  const auto is_plain = [](unsigned char c) { return c == ' ' || is_letter_or_digit(c); };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string words;
  std::string word;
  for (const unsigned char c : text) {
    const bool starts_character = (c & 0xC0) != 0x80;
    if (starts_character && word.size() >= full_word)
      words += fmt::format("=?utf-8?Q?{}?=\r\n ", std::exchange(word, {}));
    word += is_letter_or_digit(c) ? std::string(1, static_cast<char>(c)) : escaped(c);
  }
  return words + fmt::format("=?utf-8?Q?{}?=", word);
}

/// RFC 2045, section 6.7.
std::string quoted_printable(std::string_view text) {
  constexpr std::size_t max_column = 75;
  std::string encoded;
  std::size_t column = 0;
  for (std::size_t n = 0; n < text.size(); ++n) {
    const char c = text[n];
    if (c == '\n') {
      encoded += "\r\n";
      column = 0;
      continue;
    }
    const bool ends_line = n + 1 == text.size() || text[n + 1] == '\n';
    const bool is_literal = c == ' ' ? !ends_line : c > ' ' && c <= '~' && c != '=';
    const std::string piece = is_literal ? std::string(1, c) : escaped(c);
    if (column + piece.size() > max_column) {
      encoded += "=\r\n";
      column = 0;
    }
    encoded += piece;
    column += piece.size();
  }
  return encoded;
}

}  // namespace

std::string to_mime(const Letter& letter, const Sender& from) {
  std::string mime;
  const auto add = [&mime](std::string_view name, std::string_view value) {
    mime += fmt::format("{}: {}\r\n", name, value);
  };
  add("Date", fmt::format("{:%a, %d %b %Y %H:%M:%S} +0000",
                          fmt::gmtime(std::chrono::system_clock::to_time_t(letter.date))));
  add("From", from.name.empty() ? from.address
                                : fmt::format("{} <{}>", header_text(from.name), from.address));
  add("To", letter.to);
  add("Subject", header_text(letter.subject));
  add("Message-ID", fmt::format("<{}{}{}>", random_id(), random_id(),
                                from.address.substr(from.address.find('@'))));
  add("Auto-Submitted", "auto-generated");
  if (!letter.unsubscribe_url.empty()) {
    add("List-Unsubscribe", fmt::format("<{}>", letter.unsubscribe_url));
    add("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
  }
  add("MIME-Version", "1.0");
  add("Content-Type", "text/plain; charset=utf-8");
  add("Content-Transfer-Encoding", "quoted-printable");
  return mime + "\r\n" + quoted_printable(letter.body);
}

}  // namespace taflhall::server::mail
