#pragma once

#include "server/accounts/passwords.hpp"
#include "server/moderation/staff.hpp"
#include "server/notices/notice_writer.hpp"

namespace taflhall::server {

/// What staff do to a player.
class Measures {
 public:
  Measures(Services& services, NoticeWriter notices, Passwords& passwords);

  Task<protocol::Moderated> moderate(const Actor& actor, const protocol::Moderate& request);

 private:
  const Services& services_;
  NoticeWriter notices_;
  Passwords& passwords_;
  Staff staff_{services_};
};

}  // namespace taflhall::server
