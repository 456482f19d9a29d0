#pragma once

#include <optional>
#include <string>

#include "server/services/settings.hpp"

namespace taflhall::server::mail {

/// Where mail is handed over: smtp:// or smtps://, perhaps with a login, and `?tls=on` or `off`.
struct SmtpUrl {
  std::string url;  // for libcurl; it may hold a password, so it is never shown
  /// Whether to give up, before any login, on a server that offers no TLS. By default, all but
  /// loopback do.
  bool needs_tls = true;

  static std::optional<SmtpUrl> parse(const std::string& text);
};

/// What is wrong with the operator's settings for mail, in words that do not repeat the URL.
std::optional<std::string> fault_in(const Settings& settings);

}  // namespace taflhall::server::mail
