#pragma once

#include "core/rules/game.hpp"
#include "protocol/messages.hpp"
#include "server/disk_format/study.hpp"
#include "server/studies/limits.hpp"

/// A chapter's tree of positions, and its edits. All of it is pure, and refuses by throwing.
namespace taflhall::server::study {

using stored::study::Chapter;
using stored::study::Position;

/// With only the game's start.
Chapter begin_chapter(const core::Game& game);

core::Game start_of(const Chapter& chapter);

Chapter read_chapter(std::string_view stored_text);

/// The index of the position after that move from the one at `from`, which is added if it is new.
std::size_t grow(Chapter& chapter, std::size_t from, const core::Ply& ply,
                 const core::Profile& profile, std::int64_t revision);

/// For each position, the indexes of its children in order.
std::vector<std::vector<std::size_t>> children_in(const Chapter& chapter);

/// `revision` is the one that the edit makes.
void edit(Chapter& chapter, const protocol::EditChapter& request, std::int64_t revision);

/// What a comment becomes when someone who saw `was` has written `text`. If it has changed
/// meanwhile, both writers' words are kept.
std::string merge_comment(const std::string& present, const std::string& was,
                          const std::string& text);

/// Refuses a chapter that is past its limits, which are within those of a record.
Size measure(const Chapter& chapter);

}  // namespace taflhall::server::study
