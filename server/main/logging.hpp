#pragma once

#include <string>

namespace taflhall {

struct LogSettings {
  std::string format = "text";
  std::string level = "info";
};

/// Sends spdlog's default logger to standard error, one line an entry.
void start_logging(const LogSettings& settings);

}  // namespace taflhall
