#pragma once

#include "core/records/replay.hpp"
#include "server/studies/chapter.hpp"

/// A chapter as one game of an .otg file, and back. The tags `study` and `chapter` have the names.
namespace taflhall::server::study {

/// Either may be empty.
struct Names {
  std::string study;
  std::string chapter;
};

std::string write_record(const Chapter& chapter, const Names& names);

Chapter chapter_from(const core::records::RecordedGame& recorded);

/// What the record's tags suggest.
Names names_in(const core::records::RecordedGame& recorded);

}  // namespace taflhall::server::study
