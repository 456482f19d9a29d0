#pragma once

#include <optional>
#include <string_view>

namespace taflhall::site {

/// The path and query of a request, as views into it. No route takes text that needs escaping.
struct Target {
  std::string_view path;
  std::string_view query;

  explicit Target(std::string_view target);

  /// What follows `prefix` in the path, if the path begins so.
  [[nodiscard]] std::optional<std::string_view> after(std::string_view prefix) const;

  [[nodiscard]] std::optional<std::string_view> parameter(std::string_view name) const;
};

}  // namespace taflhall::site
