#pragma once

#include "core/engine/tree.hpp"

namespace taflhall::core::search {

/// Searches the game's position one ply deeper at a time, on this thread. Helpers, which are
/// numbered from 1, leave out some depths so as to run ahead.
Finding deepen(const Task& task, const Control& control, int helper = 0);

}  // namespace taflhall::core::search
