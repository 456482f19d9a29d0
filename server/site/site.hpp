#pragma once

#include "server/hall/hall.hpp"
#include "server/site/gate.hpp"
#include "server/site/target.hpp"

namespace taflhall::site {

/// Says what each URL means.
class Site final : public net::Application {
 public:
  Site(Settings settings, const hall::Services& services, hall::Hall& hall)
      : settings_(std::move(settings)), services_(services), hall_(hall) {}

  net::Permit admit_socket(const std::string& peer) override { return gate_.admit_socket(peer); }
  void on_request(const net::HttpRequest& request, net::Respond respond) override;
  tl::expected<net::Permit, net::HttpResponse> admit_upgrade(
      const net::HttpRequest& request) override;
  std::shared_ptr<LinkListener> on_link(Link& link, const net::HttpRequest& request) override;

 private:
  /// With the base path taken off, if it is there.
  [[nodiscard]] Target target_of(const net::HttpRequest& request) const;

  void report_health(net::Respond respond);
  net::HttpResponse report_metrics();

  Settings settings_;
  const hall::Services& services_;
  hall::Hall& hall_;
  Gate gate_{settings_, services_.metrics, services_.now};
};

}  // namespace taflhall::site
