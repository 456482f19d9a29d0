#pragma once

#include "server/hall/hall.hpp"
#include "server/net/application.hpp"

namespace taflhall::site {

/// Says what each URL means.
class Site final : public net::Application {
 public:
  explicit Site(hall::Hall& hall) : hall_(hall) {}

  void on_request(const net::HttpRequest& request, net::Respond respond) override;
  std::optional<net::HttpResponse> screen_upgrade(const net::HttpRequest& request) override;
  std::shared_ptr<LinkListener> on_link(Link& link, const net::HttpRequest& request) override;

 private:
  hall::Hall& hall_;
};

}  // namespace taflhall::site
