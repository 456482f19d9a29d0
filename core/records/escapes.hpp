#pragma once

#include "core/records/annotations.hpp"

/// How text is kept from ending the brackets that it is in, and how a comment carries what
/// OpenTafl has no notation for: "A fork. (mark:!) (shapes:green d1-d3, red d4)".
namespace taflhall::core::records {

std::string escape_tag(std::string_view value);

/// Undoes each %XX.
std::string unescape(std::string_view value);

enum class Within { tag, comment };

std::string write_note(const Note& note, Within within);

/// A note's comment as it was written becomes its text, mark and shapes.
Note read_note(const Note& written, bool is_escaped, const Board& board);

/// Without space round it, and printable but for the ends of its lines.
std::string tidy_text(std::string_view text);

/// As much of it as a mark may have.
std::string fit_mark(std::string_view signs);

}  // namespace taflhall::core::records
