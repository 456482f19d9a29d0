#include "server/mail/smtp_url.hpp"

#include <array>
#include <memory>

#include <curl/curl.h>

#include "server/http/address.hpp"
#include "server/mail/address.hpp"

namespace taflhall::server::mail {
namespace {

/// Empty if it has none.
std::string part_of(CURLU* url, CURLUPart which) {
  char* text = nullptr;
  curl_url_get(url, which, &text, 0);
  const std::unique_ptr<char, decltype(&curl_free)> owned(text, curl_free);
  return text == nullptr ? "" : text;
}

bool is_loopback(const std::string& host) {
  const std::array ipv4{http::AddressRange::parse("127.0.0.0/8").value()};
  return in_lower_case(host) == "localhost" || host == "[::1]" || http::is_among(host, ipv4);
}

}  // namespace

std::optional<SmtpUrl> SmtpUrl::parse(const std::string& text) {
  // With libcurl's own parser, so that the host that is judged is the one that is called.
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
  if (curl_url_set(url.get(), CURLUPART_URL, text.c_str(), 0) != CURLUE_OK) return std::nullopt;
  const std::string scheme = part_of(url.get(), CURLUPART_SCHEME);
  const std::string query = part_of(url.get(), CURLUPART_QUERY);
  const bool is_known_query =
      query.empty() || query == "tls=on" || (query == "tls=off" && scheme == "smtp");
  // A "#" or a "/" in a password would make a host of the user's name.
  const bool has_stray_login = !part_of(url.get(), CURLUPART_FRAGMENT).empty() ||
                               part_of(url.get(), CURLUPART_PATH).find('@') != std::string::npos;
  if ((scheme != "smtp" && scheme != "smtps") || !is_known_query || has_stray_login)
    return std::nullopt;
  curl_url_set(url.get(), CURLUPART_QUERY, nullptr, 0);
  const bool may_be_plain =
      query.empty() ? scheme == "smtp" && is_loopback(part_of(url.get(), CURLUPART_HOST))
                    : query == "tls=off";
  return SmtpUrl{part_of(url.get(), CURLUPART_URL), !may_be_plain};
}

std::optional<std::string> fault_in(const Settings& settings) {
  if (!settings.mail_from.empty() && !Sender::parse(settings.mail_from))
    return "--mail-from: must be an address, such as hall@club.example or Tafl Club "
           "<hall@club.example>";
  if (settings.smtp_url.empty()) return std::nullopt;
  if (!SmtpUrl::parse(settings.smtp_url))
    return "--smtp-url: must be like smtp://USER:PASSWORD@HOST:587 or smtps://HOST, with the "
           "user and the password percent-encoded";
  if (settings.mail_from.empty()) return "--smtp-url needs --mail-from, the sender's address";
  if (settings.public_url.empty()) return "--smtp-url needs --public-url, for the links in mail";
  return std::nullopt;
}

}  // namespace taflhall::server::mail
