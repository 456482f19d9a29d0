#pragma once

#include <string>

namespace taflhall::cli {

/// Asks on a terminal, without echo. From a pipe it takes the next line. Throws Failure.
std::string read_password(const char* prompt);

/// The same, but a terminal asks twice, since nobody can see a slip.
std::string read_new_password();

}  // namespace taflhall::cli
