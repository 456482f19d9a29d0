#pragma once

#include "core/records/reading/archive_rows.hpp"
#include "core/records/reading/draft.hpp"
#include "core/records/reading/lines.hpp"

namespace taflhall::core::records {

/// Finds the games in OpenTafl files, pasted lists, bare moves and CSV archives, without being
/// told which it has. It holds one game at a time, so an archive of any length can be fed through.
class Reader {
 public:
  explicit Reader(std::function<void(Record)> on_record);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  void feed(std::string_view utf8) { lines_.feed(utf8); }
  void finish();

 private:
  void read_line(std::string_view text, bool is_whole);
  void read_archive_row(const TextLine& line, const ArchiveRow& row);
  void read_variation_row(const TextLine& line);
  void read_main_row(const TextLine& line);
  void read_moves(const TextLine& line, Tokens tokens, std::span<const Bracket> brackets);
  void read_words(const TextLine& line, Tokens run);
  void read_title(const TextLine& line);
  void read_afterword(const TextLine& line);
  void state(const Statement& statement);

  void read_bracket(const Bracket& bracket);
  void read_tag(Tag tag);
  bool read_as_variation(const Bracket& bracket);
  void hold(const Bracket& bracket);
  void release_held();

  [[nodiscard]] bool has_moves() const { return draft_ && draft_->has_moves(); }
  Draft& current();
  void fail(words::Phrase phrase) { current().fail(line_, std::move(phrase)); }
  void emit();

  std::function<void(Record)> on_record_;
  LineSplitter lines_;
  BracketFilter brackets_;
  std::size_t line_ = 0;
  bool follows_blank_ = false;
  std::optional<Draft> draft_;
  std::optional<Quotation> interruption_;  // prose after moves: a fault only if more moves follow
  /// What heads the next game if one begins, and otherwise is a comment on the present one.
  std::vector<Bracket> held_;
  std::size_t held_bytes_ = 0;
  std::optional<Quotation> result_above_;
};

}  // namespace taflhall::core::records
