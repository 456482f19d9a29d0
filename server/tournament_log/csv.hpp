#pragma once

#include <span>

#include "protocol/messages.hpp"

namespace taflhall::server::tournament {

/// As RFC 4180 has it, and so that a spreadsheet shows each name as it is and runs none of them.
std::string standings_csv(std::span<const protocol::Placing> standings);

}  // namespace taflhall::server::tournament
