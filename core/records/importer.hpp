#pragma once

#include "core/records/reading/reader.hpp"
#include "core/records/replay.hpp"

namespace taflhall::core::records {

/// From a file's text to its games, replayed, in order. A record is played under its own rules,
/// else under `variant`, else under the one preset that its moves fit.
class Importer {
 public:
  /// An archive's rows share a variant, so up to this many wait for a later row to settle it.
  static constexpr std::size_t max_undecided_rows = 1000;

  /// `variant` may be null.
  Importer(SharedRules variant, std::function<void(Replayed)> on_game);

  void feed(std::string_view utf8) { reader_.feed(utf8); }
  /// For a record that was not in text.
  void take(Record record);
  void finish();

  /// Including those that are still waiting to be reported.
  [[nodiscard]] std::size_t records_read() const { return records_read_; }

 private:
  /// The presets that a record fits, or why it fits none.
  struct Fit {
    Record record;
    std::vector<SharedRules> candidates;
    RecordFault nearest_miss;
  };

  static Fit try_presets(Record record);
  void report(const Fit& fit);
  void report_undecided();

  SharedRules variant_;
  std::function<void(Replayed)> on_game_;
  Reader reader_;
  std::size_t records_read_ = 0;
  std::vector<Fit> undecided_;
  std::vector<SharedRules> archive_candidates_;  // those that fit every row of the present run
};

}  // namespace taflhall::core::records
