#pragma once

#include "clients/cli/analysis/study.hpp"

/// What can be typed at an analysis board.
namespace taflhall::cli {

/// Whatever is no command is taken for a move.
Outcome obey(Study& study, Console& console, const Order& order);

std::vector<std::string> study_command_words();

}  // namespace taflhall::cli
