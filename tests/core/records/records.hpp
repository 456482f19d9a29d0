#pragma once

#include "core/records/importer.hpp"
#include "tests/core/boards.hpp"

namespace taflhall::core::test {

/// Feeds a byte at a time, so that every test also splits its input at every place.
inline std::vector<records::Replayed> import_text(std::string_view text,
                                                  std::string_view variant = "") {
  std::vector<records::Replayed> games;
  records::Importer importer(find_preset(variant),
                             [&](records::Replayed game) { games.push_back(std::move(game)); });
  for (const char& byte : text) importer.feed({&byte, 1});
  importer.finish();
  return games;
}

/// "variant: moves. verdict ! warning", or "line N: fault".
inline std::string summary_of(const records::Replayed& game) {
  if (!game)
    return "line " + std::to_string(game.error().line) + ": " + words::english(game.error().phrase);
  std::string text = game->game.profile().id + ":";
  for (const Ply& ply : game->game.history()) text += " " + to_text(ply.move);
  if (game->outcome) text += ". " + words::english(verdict(*game->outcome, game->game.profile()));
  for (const auto& warning : game->warnings) text += " ! " + words::english(warning.phrase);
  return text;
}

/// The summary of each game, joined by " / ".
inline std::string read(std::string_view text, std::string_view variant = "") {
  std::string all;
  for (const auto& game : import_text(text, variant))
    all.append(all.empty() ? "" : " / ").append(summary_of(game));
  return all;
}

inline records::RecordedGame only_game(std::string_view text, std::string_view variant = "") {
  auto games = import_text(text, variant);
  REQUIRE(games.size() == 1);
  REQUIRE((games[0] ? "" : summary_of(games[0])) == std::string());
  return std::move(*games[0]);
}

}  // namespace taflhall::core::test
