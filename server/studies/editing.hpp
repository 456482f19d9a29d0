#pragma once

#include "server/studies/desk.hpp"

namespace taflhall::server::study {

/// What an author does on the board.
class Editing {
 public:
  /// Against other tabs' edits of the same chapter.
  static constexpr int max_tries = 16;

  Editing(Services& services, Desk& desk);

  Task<protocol::StudySaved> edit_chapter(const Actor& actor, const protocol::EditChapter& request);
  Task<protocol::Ok> show(const Actor& actor, const protocol::ShowPosition& request);

 private:
  /// The new revision, or nothing if another edit came first.
  Task<std::optional<std::int64_t>> try_edit(const Actor& actor,
                                             const protocol::EditChapter& request);

  Services& services_;
  Desk& desk_;
};

}  // namespace taflhall::server::study
