#include "clients/cli/play/completion.hpp"

#include "clients/cli/base/strings.hpp"
#include "clients/cli/play/move_text.hpp"
#include "clients/cli/view/position.hpp"

namespace taflhall::cli {
namespace {

std::vector<std::string> starting_with(std::vector<std::string> texts, std::string_view start) {
  std::erase_if(texts, [&](const std::string& text) { return !text.starts_with(start); });
  return texts;
}

std::vector<std::string> origins_of(const std::vector<std::string>& moves, std::string_view before,
                                    std::string_view after) {
  std::vector<std::string> origins;
  for (const std::string& move : moves) {
    if (origin_of(move).empty()) continue;
    const std::string origin = std::string(before).append(origin_of(move)).append(after);
    if (!contains(origins, origin)) origins.push_back(origin);
  }
  return origins;
}

}  // namespace

std::vector<std::string> completions(std::string_view typed, std::vector<std::string> legal,
                                     const std::vector<std::string>& commands) {
  // A completion bypasses the console, so it must be a move and nothing else.
  std::erase_if(legal, [](const std::string& move) { return parse_move(move) != move; });
  const std::string start = tidy_move(typed);
  if (start.starts_with("moves ")) return starting_with(origins_of(legal, "moves ", ""), start);

  std::vector<std::string> choices = starting_with(legal, start);
  if (auto origins = origins_of(choices, "", "-"); origins.size() > 1) choices = std::move(origins);
  for (std::string& word : starting_with(commands, start)) choices.push_back(std::move(word));
  return choices;
}

}  // namespace taflhall::cli
