#pragma once

#include "core/records/reading/brackets.hpp"
#include "core/records/record.hpp"

namespace taflhall::core::records {

/// As a tag's name is kept, or none if the text cannot be one.
std::optional<std::string> tag_name(std::string_view text);

struct WrittenTag {
  Tag tag;
  bool is_quoted = false;
};

/// [name:value] or [Name "value"]. A comment such as [Note: good] has that form too.
std::optional<WrittenTag> as_tag(const Bracket& bracket);

/// One that no comment is likely to begin with, and that a game has only once.
bool is_standard_tag(std::string_view name);

/// The tag's value, without escapes.
std::string text_of(const Record& record, std::string_view name);

/// The tag that names the player: the side's own, or else "black" or "white".
std::string_view name_tag(const Record& record, Side side);

Naming naming_of(const Record& record);

}  // namespace taflhall::core::records
