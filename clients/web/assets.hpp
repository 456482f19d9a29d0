#pragma once

#include <span>
#include <string_view>

/// The built web client, as bytes in the program. build.js writes the definition.
namespace taflhall::web {

struct Asset {
  std::string_view path;
  std::string_view content_type;
  std::string_view hash;
  std::string_view plain;
  std::string_view gzip;
  std::string_view brotli;
};

/// The page for "/", the page for addresses one folder down such as "/game/ID", and under
/// "/assets/" the files that they load, each with its hash in its name. The manifest and the
/// service worker keep one address each, by which a browser knows them.
std::span<const Asset> assets();

inline constexpr std::string_view top_page = "top.html";
inline constexpr std::string_view nested_page = "nested.html";
/// For "/embed/ID". It has a script of its own, which knows nothing of who is visiting.
inline constexpr std::string_view embed_page = "embed.html";

}  // namespace taflhall::web
