#pragma once

#include "server/mail/outbox.hpp"

namespace taflhall::server::mail {

struct Club {
  std::string name;
  std::string url;
};

/// The words and the links. `secret` is the database's.
Letter compose(const Claim& claim, const Club& club, std::string_view secret);

}  // namespace taflhall::server::mail
