#pragma once

#include "server/moderation/staff.hpp"

namespace taflhall::server {

protocol::StaffPlayer staff_view(const store::PlayerRecord& player, const std::string& application,
                                 std::int64_t now_ms);

/// The players and the log, as staff look through them.
class StaffLists {
 public:
  static constexpr std::int64_t page_size = 50;

  explicit StaffLists(Services& services);

  Task<protocol::StaffPlayers> players(const Actor& actor,
                                       const protocol::GetStaffPlayers& request);
  Task<protocol::StaffLog> log(const Actor& actor, const protocol::GetStaffLog& request);

 private:
  Staff staff_;
};

}  // namespace taflhall::server
