#pragma once

#include "server/studies/chapter.hpp"
#include "server/studies/tables.hpp"
#include "server/time/time.hpp"

namespace taflhall::server::study {

/// After this the lesson is taken to be over, and a reader begins at the beginning.
inline constexpr Duration showing_lasts = std::chrono::minutes(30);

/// With no `tree`.
protocol::Study outline_view(const Outline& outline, Time wall);

/// For someone who has had revision `since`, only what is newer if that can be told.
protocol::ChapterTree tree_view(const Heading& heading, const Chapter& chapter,
                                std::optional<std::int64_t> since = {});

}  // namespace taflhall::server::study
