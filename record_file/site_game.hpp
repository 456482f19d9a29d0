#pragma once

#include "record_file/json_objects.hpp"

namespace taflhall::record_file {

/// A game as hnefatafl.org exports it. That site plays by Copenhagen's rules, on any board.
core::records::Record site_game(const JsonObject& object);

}  // namespace taflhall::record_file
