#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "protocol/messages.hpp"
#include "server/notices/draft.hpp"
#include "server/store/database.hpp"

namespace taflhall::server {

/// A notice as it is being stored, for the ways that bring it to a player who is not here.
struct NewNotice {
  std::string player;
  protocol::Notice notice;
  bool is_following = false;  // the game, through a connection to any node
  bool wants_push = false;
  bool wants_mail = false;
};

/// Changes notices inside any transaction, and sees that every node hears of it. Work for the store
/// takes a copy, since it may outlive the features.
class NoticeWriter {
 public:
  struct Changes {
    bool has_new = false;
    std::set<std::string> recounts;  // of these players
  };

  explicit NoticeWriter(const store::Database& database)
      : node_(database.node()), is_shared_(database.is_shared()) {}

  /// Does nothing if the player wants it by no way, or is banned, gone or shut out.
  void add(store::Sql& sql, const NoticeDraft& draft) const;
  void lapse(store::Sql& sql, const NoticeLapse& lapse) const;
  void mark_read(store::Sql& sql, const std::string& player,
                 const protocol::ReadNotices& which) const;

  /// For every copy.
  void tell_only_members(bool is_closed) const { shared_->is_closed = is_closed; }

  /// What this node has written since the last call, and may not have committed yet.
  [[nodiscard]] Changes take_changes() const;

  Signal<store::Sql&, const NewNotice&> on_storing;

 private:
  struct Shared {
    std::mutex mutex;
    Changes changes;
    std::atomic<bool> is_closed = false;
  };

  [[nodiscard]] bool follows_elsewhere(store::Sql& sql, const NoticeDraft& draft) const;
  void note_recounts(store::Sql& sql, const std::vector<std::string>& players) const;

  std::string node_;
  bool is_shared_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace taflhall::server
