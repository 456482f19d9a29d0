#pragma once

#include "clients/cli/session/session.hpp"

namespace taflhall::cli {

using Command = std::function<void(const Settings&, Console&)>;

struct Invocation {
  Settings settings;
  bool json = false;
  Command command;
};

/// The error is an exit status, for when help, the version or a usage error has been printed.
tl::expected<Invocation, int> read_command_line(int argc, const char* const* argv);

}  // namespace taflhall::cli
