#pragma once

#include <filesystem>

#include <tl/expected.hpp>

#include "server/net/server.hpp"

namespace taflhall {

struct Settings {
  net::Settings net;
  std::filesystem::path data = "data";
};

struct ExitStatus {
  int code;
};

/// Reads the flags and their variables. After --help, --version or a mistake, which it prints,
/// it gives the status to exit with.
tl::expected<Settings, ExitStatus> read_settings(int argc, char** argv);

}  // namespace taflhall
