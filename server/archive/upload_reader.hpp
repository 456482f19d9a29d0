#pragma once

#include <deque>
#include <unordered_set>

#include "protocol/messages.hpp"
#include "record_file/record_file.hpp"
#include "server/store/game_log.hpp"

namespace taflhall::server {

/// Turns an upload into appends to the log, replaying each game once. It shares nothing, so it can
/// run on any thread, and it goes a step at a time, so that other work can come between.
class UploadReader {
 public:
  /// `variant` is for records that name no rules, and may be null.
  UploadReader(std::string_view bytes, const core::SharedRules& variant, std::size_t most);

  /// Reads a little further. False at the end, or soon after there are more than `most` records.
  bool read_some();

  /// Those that have been read, sound or faulty, and not yet taken.
  [[nodiscard]] std::size_t games_left() const { return games_.size(); }

  /// Adds the next few games to the report, and gives what stores those that it has not met before.
  std::vector<store::GameLog::Append> take_some(std::string_view secret, std::int64_t at_ms,
                                                protocol::ImportReport& report);

 private:
  std::string text_;
  std::size_t most_;
  std::size_t read_up_to_ = 0;
  std::deque<core::records::Replayed> games_;
  std::unordered_set<std::string> ids_;
  record_file::RecordFile reader_;
};

}  // namespace taflhall::server
