#pragma once

#include "protocol/messages.hpp"

namespace taflhall::cli {

/// "@Astrid" for an account. A guest's name is never shown with an "@", so none can pass for one.
/// The computer and bots are named as such.
std::string shown_name(const protocol::Player& player);

}  // namespace taflhall::cli
