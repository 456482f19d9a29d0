#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "clients/cli/scene/pages.hpp"

namespace taflhall::cli {

/// The lines that `typed` could be the start of. While several pieces fit it offers their
/// squares, as "d1-", rather than a hundred moves.
std::vector<std::string> completions(std::string_view typed, std::vector<std::string> legal,
                                     const std::vector<std::string>& commands);

/// What completion offers from a table of commands: those that the crib names.
template <class Commands>
std::vector<std::string> command_words(const Commands& commands, Crib crib) {
  std::vector<std::string> words;
  for (const auto& command : commands) {
    if (!mentions(crib, command.name)) continue;
    words.push_back(std::string(command.name) + (command.argument.empty() ? "" : " "));
  }
  return words;
}

}  // namespace taflhall::cli
