#pragma once

#include <stdexcept>

namespace taflhall::cli {

/// Ends the program with status 1. The message is one line, written for the player.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace taflhall::cli
