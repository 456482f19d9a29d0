#pragma once

#include "server/explorer/archives/guest_writer.hpp"

namespace taflhall::server::explorer {

/// Tallies the archived games that have not been, and tells how many of them are done, of how many.
///
/// Game by game, each row would dirty a page of its own. So a batch is summed in memory and written
/// in the order of its positions, and each transaction records how far that has come. A run that is
/// killed is carried on by the next, and two at once share the work.
void count_archives(GuestWriter& store,
                    const std::function<void(std::int64_t done, std::int64_t total)>& on_progress);

}  // namespace taflhall::server::explorer
