#pragma once

#include "clients/cli/analysis/study.hpp"

namespace taflhall::cli {

/// Shows the start, and then takes orders from the terminal or a pipe until they end.
void explore(Study& study, Console& console);

}  // namespace taflhall::cli
