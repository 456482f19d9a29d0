#include "server/mail/compose.hpp"

#include <cctype>

#include <fmt/format.h>

#include "text/text.hpp"

// A token follows a "#" where it can, since a browser sends that to no server and in no Referer.
namespace taflhall::server::mail {
namespace {

std::string say(const Claim& claim, const words::Phrase& phrase) {
  return words::say(phrase, claim.to.player.language);
}

void add_paragraph(Letter& letter, std::string_view sentences, std::string_view link = {}) {
  if (!letter.body.empty()) letter.body += '\n';
  letter.body += text::printable(sentences) + '\n';
  if (!link.empty()) letter.body.append(link) += '\n';
}

/// A mail program makes a link of whatever looks like one, and any guest can put their name in a
/// digest by a challenge. A space of no width breaks it up.
std::string unlinked(std::string_view sentences) {
  std::string plain;
  for (const char c : sentences) {
    const auto byte = static_cast<unsigned char>(c);
    const bool may_go_on = std::isalnum(byte) != 0 || byte >= 0x80 || c == '/';
    if (may_go_on && (plain.ends_with('.') || plain.ends_with(':'))) plain += "\u200B";
    plain += c;
  }
  return plain;
}

/// It may reach a stranger, so it holds nothing that a player wrote, not even their name.
Letter confirmation(const Claim& claim, const Club& club) {
  Letter letter{claim.to.address, say(claim, {"letter.confirm_subject", {{"site", club.name}}})};
  add_paragraph(letter, say(claim, {"letter.confirm", {{"hours", confirm_lifetime.count()}}}),
                fmt::format("{}/confirm-email#{}", club.url, claim.token));
  add_paragraph(letter, say(claim, {"letter.confirm_not_you"}));
  return letter;
}

Letter password_reset(const Claim& claim, const Club& club) {
  Letter letter{claim.to.address, say(claim, {"letter.reset_subject", {{"site", club.name}}})};
  add_paragraph(letter,
                say(claim, {"letter.reset",
                            {{"name", claim.to.player.name}, {"hours", reset_lifetime.count()}}}),
                fmt::format("{}/reset-password#{}", club.url, claim.token));
  add_paragraph(letter, say(claim, {"letter.reset_not_you"}));
  return letter;
}

Letter digest(const Claim& claim, const Club& club, std::string_view secret) {
  Letter letter{claim.to.address,
                say(claim, {"letter.digest_subject",
                            {{"count", claim.entries.size()}, {"site", club.name}}})};
  add_paragraph(letter, say(claim, {"letter.digest", {{"name", claim.to.player.name}}}));
  for (const DigestEntry& entry : claim.entries) {
    add_paragraph(letter, unlinked(entry.message), club.url + entry.path);
  }
  add_paragraph(letter, say(claim, {"letter.sign_in"}));
  const std::string token = unsubscribe_token(secret, claim.to);
  add_paragraph(letter, say(claim, {"letter.choose"}), club.url + "/settings");
  add_paragraph(letter, say(claim, {"letter.unsubscribe"}),
                fmt::format("{}/unsubscribe#{}", club.url, token));
  letter.unsubscribe_url = fmt::format("{}/unsubscribe?token={}", club.url, token);
  return letter;
}

}  // namespace

Letter compose(const Claim& claim, const Club& club, std::string_view secret) {
  if (claim.kind == kind::confirm) return confirmation(claim, club);
  if (claim.kind == kind::reset) return password_reset(claim, club);
  return digest(claim, club, secret);
}

}  // namespace taflhall::server::mail
