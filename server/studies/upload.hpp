#pragma once

#include "record_file/record_file.hpp"
#include "server/studies/tables.hpp"

namespace taflhall::server::study {

/// Turns a file's games into chapters. It shares nothing, so it can run on any thread, and it goes
/// a step at a time, so that other work can come between.
class Upload {
 public:
  /// `variant` is for records that name no rules, and may be null.
  Upload(std::string_view bytes, const core::SharedRules& variant);

  /// False at the end. Throws a Refusal at the first game that is faulty or is one too many.
  bool read_some();

  std::string name;
  std::vector<ChapterRow> chapters;  // with no ids
  std::vector<protocol::ImportFault> warnings;

 private:
  void take(const core::records::Replayed& game);

  std::string text_;
  std::size_t read_up_to_ = 0;
  Size size_;
  std::vector<core::records::Replayed> games_;
  record_file::RecordFile reader_;
};

}  // namespace taflhall::server::study
