#pragma once

#include "server/moderation/staff.hpp"
#include "server/notices/notices.hpp"
#include "server/services/quota.hpp"

namespace taflhall::server {

/// Gives a notice to each of the staff who has that role or a higher one.
void tell_staff(store::Sql& sql, const NoticeWriter& notices, store::Role least,
                const words::Phrase& says, Time now);

/// What players report to the staff.
class PlayerReports {
 public:
  static constexpr std::int64_t max_open = 2000;
  static constexpr std::int64_t listed = 100;
  static constexpr Rate reports_by_player{10, std::chrono::minutes(10)};
  static constexpr Rate reports_by_address{60, std::chrono::minutes(10)};

  PlayerReports(Services& services, NoticeWriter notices);

  Task<protocol::Ok> file(const Actor& actor, const protocol::FileReport& request);
  Task<protocol::Reports> list(const Actor& actor, const protocol::GetReports& request);
  Task<protocol::Ok> close(const Actor& actor, const protocol::CloseReport& request);

 private:
  const Services& services_;
  NoticeWriter notices_;
  Staff staff_{services_};
  Quota by_player_{services_, reports_by_player, {"error.too_many_reports"}};
  Quota by_address_{services_, reports_by_address, {"error.too_many_reports"}};
};

}  // namespace taflhall::server
