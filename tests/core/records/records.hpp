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

}  // namespace taflhall::core::test
