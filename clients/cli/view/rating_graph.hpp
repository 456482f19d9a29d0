#pragma once

#include "protocol/messages.hpp"

namespace taflhall::cli {

/// The latest ratings, a column for each, between the lowest of them and the highest.
std::string rating_graph(const std::vector<protocol::RatingPoint>& history, bool symbols);

}  // namespace taflhall::cli
