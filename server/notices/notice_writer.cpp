#include "server/notices/notice_writer.hpp"

#include "server/notices/notice_table.hpp"
#include "server/notices/ways.hpp"

namespace taflhall::server {

void NoticeWriter::add(store::Sql& sql, const NoticeDraft& draft) const {
  if (shared_->is_closed &&
      sql.query("SELECT 1 FROM players WHERE id = ?1 AND membership = 2", {draft.player}).empty())
    return;
  const auto ways = notice_ways::wanted(sql, draft.player, draft.kind);
  // A live game calls its player to the board, whatever they have chosen.
  if (!ways || (*ways == 0 && !draft.is_live)) return;
  const auto wants = [&](notice_ways::Set way) { return (*ways & way) != 0; };
  const bool may_disturb = !draft.is_stale && !draft.is_quiet;
  const NewNotice made{.player = draft.player,
                       .notice = notice_table::add(sql, draft, wants(notice_ways::inbox)),
                       .is_following = draft.is_following || follows_elsewhere(sql, draft),
                       .wants_push = wants(notice_ways::push) && may_disturb,
                       .wants_mail = wants(notice_ways::mail) && may_disturb && !draft.is_live};
  on_storing(sql, made);
  sql.hint({store::Hint::Kind::notices});
  const std::lock_guard lock(shared_->mutex);
  shared_->changes.has_new = true;
}

void NoticeWriter::lapse(store::Sql& sql, const NoticeLapse& lapse) const {
  note_recounts(sql, notice_table::lapse(sql, lapse));
}

void NoticeWriter::mark_read(store::Sql& sql, const std::string& player,
                             const protocol::ReadNotices& which) const {
  note_recounts(sql, notice_table::mark_read(sql, player, which));
}

NoticeWriter::Changes NoticeWriter::take_changes() const {
  const std::lock_guard lock(shared_->mutex);
  return std::exchange(shared_->changes, {});
}

bool NoticeWriter::follows_elsewhere(store::Sql& sql, const NoticeDraft& draft) const {
  return is_shared_ && draft.game &&
         !sql.query(
                 "SELECT 1 FROM attendance JOIN games ON id = game WHERE game = ?1 AND node <> ?2 "
                 "AND ((one = 1 AND player_one = ?3) OR (two = 1 AND player_two = ?3))",
                 {*draft.game, node_, draft.player})
              .empty();
}

void NoticeWriter::note_recounts(store::Sql& sql, const std::vector<std::string>& players) const {
  for (const std::string& player : players) sql.hint({store::Hint::Kind::notices, player});
  const std::lock_guard lock(shared_->mutex);
  shared_->changes.recounts.insert(players.begin(), players.end());
}

}  // namespace taflhall::server
