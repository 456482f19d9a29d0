#pragma once

#include <iosfwd>

#include "clients/engine/settings.hpp"

namespace taflhall::engine {

/// Speaks the protocol that the first command belongs to, until told to leave or the input ends.
void converse(std::istream& input, const Settings& settings);

}  // namespace taflhall::engine
