#pragma once

#include "server/mail/outbox.hpp"

namespace taflhall::server::mail {

/// The words and the links. `secret` is the database's.
Letter compose(const Claim& claim, const std::string& public_url, std::string_view secret);

}  // namespace taflhall::server::mail
