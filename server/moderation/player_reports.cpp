#include "server/moderation/player_reports.hpp"

#include "server/accounts/account_table.hpp"
#include "server/accounts/players.hpp"
#include "server/game/views/values.hpp"
#include "server/moderation/chat_place.hpp"

namespace taflhall::server {
namespace {

struct Complaint {
  std::string reporter;
  ChatPlace place;
  std::optional<std::int64_t> line;
  std::string reason;
  Time at;
};

std::int64_t count_open(store::Sql& sql) {
  return sql.query("SELECT count(*) FROM reports", {}).at(0).integer(0);
}

/// Whether it is the only one that is open.
Permitted<bool> store_report(store::Sql& sql, const Complaint& complaint) {
  const ChatPlace& place = complaint.place;
  if (!place.exists(sql)) return objection(ErrorCode::no_such_game, {"error.no_such_game"});
  // The line is copied, since its speaker could push it out of the chat.
  const auto line =
      complaint.line ? store::Chat::select(sql, place.id(), *complaint.line) : store::ChatLine{};
  if (!line) return objection(ErrorCode::bad_request, {"error.no_such_line"});
  const std::int64_t open = count_open(sql);
  if (open >= PlayerReports::max_open)
    return objection(ErrorCode::rate_limited, {"error.too_many_reports"});
  const std::int64_t number =
      sql.query("UPDATE report_count SET number = number + 1 RETURNING number", {})
          .at(0)
          .integer(0);
  sql.perform(R"sql(
      INSERT INTO reports (number, at_ms, reporter, game, tournament, line, speaker, text, reason)
      VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO NOTHING)sql",
              {number, to_ms(complaint.at), complaint.reporter, place.game, place.tournament,
               line->number, line->player_id, line->text, complaint.reason});
  return open == 0;
}

/// A report of a moderator's own line or game is for the others to see and close.
bool is_kept_from(const Officer& officer, std::int64_t number) {
  return officer.self.privileges.role != store::Role::admin &&
         !officer.sql
              .query(R"sql(
      SELECT 1 FROM reports LEFT JOIN games ON id = game WHERE reports.number = ?1 AND reporter <> ?2
        AND (speaker = ?2 OR (line = 0 AND ?2 IN (player_one, player_two))))sql",
                     {number, officer.self.id})
              .empty();
}

Permitted<protocol::Ok> close_reports(const Officer& officer, std::int64_t number) {
  if (is_kept_from(officer, number)) return objection(ErrorCode::forbidden, {"error.admins_only"});
  for (store::Row& row : officer.sql.query(
           "SELECT game, tournament, line, speaker, reason FROM reports WHERE number = ?1",
           {number})) {
    const staff_log::Act act{
        "close_report",
        store::Players::select(officer.sql, row.text(3)).value_or(store::PlayerRecord()),
        row.text(0), row.text(1), row.text(4)};
    const auto others = officer.sql.query(
        "SELECT number FROM reports WHERE game = ?1 AND tournament = ?2 AND line = ?3",
        {act.game, act.tournament, row.integer(2)});
    for (const store::Row& other : others) {
      if (!is_kept_from(officer, other.integer(0)))
        officer.sql.perform("DELETE FROM reports WHERE number = ?1", {other.integer(0)});
    }
    officer.log(act);
  }
  return {};
}

Permitted<protocol::Reports> open_reports(const Officer& officer) {
  store::Sql& sql = officer.sql;
  protocol::Reports open{.count = count_open(sql)};
  for (store::Row& row :
       sql.query("SELECT number, at_ms, reporter, game, tournament, line, speaker, text, reason "
                 "FROM reports ORDER BY number LIMIT ?1",
                 {PlayerReports::listed})) {
    const auto reporter = store::Players::select(sql, row.text(2));
    if (!reporter || is_kept_from(officer, row.integer(0))) {
      --open.count;
      continue;
    }
    protocol::OpenReport report{row.integer(0), row.integer(1), player_view(*reporter),
                                unless_empty(row.text(3)), unless_empty(row.text(4))};
    if (row.integer(5) != 0) {
      report.line = row.integer(5);
      if (const auto speaker = store::Players::select(sql, row.text(6)))
        report.from = player_view(*speaker);
      report.text = row.text(7);
    }
    report.reason = row.text(8);
    open.reports.push_back(std::move(report));
  }
  return open;
}

void erase_reports_with(store::Sql& sql, const std::string& player) {
  sql.perform("DELETE FROM reports WHERE reporter = ?1 OR speaker = ?1", {player});
}

}  // namespace

void tell_staff(store::Sql& sql, const NoticeWriter& notices, store::Role least,
                const words::Phrase& says, Time now) {
  for (const std::string& player : AccountTable::staff_from(sql, least))
    notices.add(sql, {.player = player, .kind = "staff", .says = says, .at = now});
}

PlayerReports::PlayerReports(Services& services, NoticeWriter notices)
    : services_(services), notices_(std::move(notices)) {
  services.operations.add(this, &PlayerReports::file);
  services.operations.add(this, &PlayerReports::list);
  services.operations.add(this, &PlayerReports::close);
  services.store.players.on_close.listen(erase_reports_with);
  services.store.players.on_erase.listen(erase_reports_with);
  services.store.players.on_close.listen(staff_log::erase_lines_of);
}

Task<protocol::Ok> PlayerReports::file(const Actor& actor, const protocol::FileReport& request) {
  const Complaint complaint{actor.player.id, ChatPlace::in(request), request.line,
                            clean_remark(request.reason), services_.wall()};
  by_player_.spend(actor.player.id);
  by_address_.spend(actor.address);
  const auto write = [complaint, notices = notices_](store::Sql& sql) {
    auto is_first = store_report(sql, complaint);
    // Until they have cleared the list, one call to it is enough.
    if (is_first.value_or(false))
      tell_staff(sql, notices, store::Role::moderator, {"notice.report"}, complaint.at);
    return is_first;
  };
  require(co_await services_.store.database.write(write));
  co_return {};
}

Task<protocol::Reports> PlayerReports::list(const Actor& actor,
                                            const protocol::GetReports& /*request*/) {
  return staff_.read(actor.player.id, store::Role::moderator, &open_reports);
}

Task<protocol::Ok> PlayerReports::close(const Actor& actor, const protocol::CloseReport& request) {
  return staff_.write(
      actor.player.id, store::Role::moderator,
      [number = request.number](const Officer& officer) { return close_reports(officer, number); });
}

}  // namespace taflhall::server
