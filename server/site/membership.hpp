#pragma once

#include "server/moderation/staff.hpp"
#include "server/notices/notice_writer.hpp"
#include "server/services/quota.hpp"

namespace taflhall::server {

/// The two ways into a closed club: an invitation, and an application.
class Memberships {
 public:
  static constexpr std::int64_t max_invitations = 200;
  static constexpr Rate tries_by_address{60, std::chrono::minutes(1)};

  Memberships(Services& services, NoticeWriter notices);

  Task<protocol::Rights> accept(const Actor& actor, const protocol::AcceptInvitation& request);
  Task<protocol::Rights> apply(const Actor& actor, const protocol::ApplyToJoin& request);

  Task<protocol::Invitations> list(const Actor& actor, const protocol::GetInvitations& request);
  Task<protocol::Invitations> invite(const Actor& actor, const protocol::CreateInvitation& request);
  Task<protocol::Invitations> revoke(const Actor& actor, const protocol::RevokeInvitation& request);

 private:
  /// On the store's thread, for an account that is not a member: what it is to become.
  using Way = std::function<Permitted<store::Membership>(store::Sql&, const store::PlayerRecord&)>;

  Task<protocol::Rights> come_in(const Actor& actor, Way way, std::string application = {});

  const Services& services_;
  NoticeWriter notices_;
  Staff staff_{services_};
  Quota tries_{services_, tries_by_address, {"error.too_many_tries_to_join"}};
};

}  // namespace taflhall::server
