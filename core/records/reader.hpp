#pragma once

#include <span>

#include "core/records/brackets.hpp"
#include "core/records/lines.hpp"
#include "core/records/tokens.hpp"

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
  void read_line(std::string_view line, bool is_whole);
  void read_tag(std::string key, std::string_view value);
  void read_archive_row(std::span<const Token> moves, std::span<const Token> result);
  void read_moves(std::span<const Token> tokens);
  void read_prose(std::span<const Token> tokens);
  void add(const Token& token);

  Record& current();
  void fail(words::Phrase phrase);
  void emit();

  std::function<void(Record)> on_record_;
  LineSplitter lines_;
  BracketFilter brackets_;
  std::size_t line_ = 0;
  std::optional<Record> record_;
  std::optional<RecordFault> interruption_;  // prose after moves: a fault only if more moves follow
};

}  // namespace taflhall::core::records
