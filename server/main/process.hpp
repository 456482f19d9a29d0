#pragma once

namespace taflhall {

/// Starts the program again with its heap on huge pages, and with enough freed blocks kept at hand
/// for one commit's moves. That saves over a tenth of a move's CPU, and glibc takes those settings
/// only from the environment. Returns if there is no need, or no way.
void restart_with_tuned_heap(char** argv);

/// Sets signals and limits as a server needs them.
void prepare_process();

}  // namespace taflhall
