#pragma once

#include "server/net/application.hpp"

namespace taflhall::http {

/// The web client's pages and the files that they load. Nullopt for any other address.
/// A `head` is markup that takes the place of a page's title and description.
std::optional<net::HttpResponse> serve_web_client(std::string_view path,
                                                  const net::HttpRequest& request,
                                                  std::string_view head = {});

/// A 404. A browser is given the site, which says so and leads home.
net::HttpResponse serve_dead_end(std::string_view path, const net::HttpRequest& request);

/// The one page that other sites may frame. `rest` is what follows "/embed/".
std::optional<net::HttpResponse> serve_embed(std::string_view rest,
                                             const net::HttpRequest& request);

inline constexpr const char* manifest_path = "/manifest.webmanifest";

/// What a phone installs the site by, under the club's `name` if it has one.
net::HttpResponse serve_manifest(const std::optional<std::string>& name,
                                 const net::HttpRequest& request);

/// Changes whenever the content does.
std::string version_of(std::string_view content);

/// Gives the response its ETag, and makes it a 304 if the asker has that version.
bool needs_body(net::HttpResponse& response, std::string_view version,
                std::string_view if_none_match);

}  // namespace taflhall::http
