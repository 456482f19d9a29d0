#pragma once

#include "server/http/admission.hpp"
#include "server/http/routes.hpp"

namespace taflhall::http {

/// Takes each HTTP request to its route or page, and each WebSocket to a session.
class Site final : public net::Application {
 public:
  /// `address` is whom the connection's quotas count against.
  using Connect = std::function<std::shared_ptr<LinkListener>(Link& link, std::string address)>;

  Site(Settings settings, const Routes& routes, Connect connect, Metrics& metrics,
       std::function<Time()> now)
      : settings_(std::move(settings)),
        routes_(routes),
        connect_(std::move(connect)),
        admission_(settings_, metrics, std::move(now)) {}

  net::Permit admit_socket(const std::string& peer) override {
    return admission_.admit_socket(peer);
  }
  void on_request(const net::HttpRequest& request, net::Respond respond) override;
  tl::expected<net::Permit, net::HttpResponse> admit_upgrade(
      const net::HttpRequest& request) override;
  std::shared_ptr<LinkListener> on_link(Link& link, const net::HttpRequest& request) override;
  [[nodiscard]] net::HttpResponse refusal(const net::HttpRequest& request, unsigned status,
                                          const words::Phrase& why) const override;

  void send_players_away_while(std::function<bool()> holds) { is_cut_off_ = std::move(holds); }
  [[nodiscard]] bool is_cut_off() const override { return is_cut_off_ && is_cut_off_(); }

 private:
  /// With the base path taken off, if it is there.
  [[nodiscard]] std::string_view path_of(const net::HttpRequest& request) const;
  [[nodiscard]] net::HttpResponse serve_unrouted(std::string_view path,
                                                 const net::HttpRequest& request) const;

  Settings settings_;
  const Routes& routes_;
  Connect connect_;
  Admission admission_;
  std::function<bool()> is_cut_off_;
};

}  // namespace taflhall::http
