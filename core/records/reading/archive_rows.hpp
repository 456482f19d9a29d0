#pragma once

#include "core/records/reading/tokens.hpp"

namespace taflhall::core::records {

struct ArchiveRow {
  Tokens moves;
  Tokens result;  // empty if its column is
};

/// "moves,count,count,result", with any other columns before or after. It is known by its counts
/// or, if a spreadsheet has spoiled those, by its result.
std::optional<ArchiveRow> as_archive_row(Tokens tokens);

}  // namespace taflhall::core::records
