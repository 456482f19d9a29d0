#pragma once

#include "server/mail/address.hpp"
#include "server/time/time.hpp"

namespace taflhall::server::mail {

/// One e-mail, in plain text.
struct Letter {
  std::string to;
  std::string subject;
  std::string body;
  std::string unsubscribe_url;  // takes RFC 8058's POST; may be empty
  Time date;
};

/// What came of sending one.
enum class Delivery {
  sent,
  refused,   // for good
  deferred,  // it did not go, but may later
  unknown,   // it was handed over, and no answer came
};

/// The headers and the body, in ASCII.
std::string to_mime(const Letter& letter, const Sender& from);

}  // namespace taflhall::server::mail
