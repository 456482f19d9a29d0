#pragma once

#include "server/http/settings.hpp"
#include "server/metrics/metrics.hpp"
#include "server/net/application.hpp"
#include "server/time/allowance.hpp"
#include "words/phrase.hpp"

namespace taflhall::http {

/// Who may connect, from which pages, and how often.
class Admission {
 public:
  static constexpr std::size_t connections_by_address = 512;
  static constexpr Rate requests_by_address{1000, std::chrono::milliseconds(10)};

  Admission(const Settings& settings, Metrics& metrics, std::function<Time()> now)
      : settings_(settings), metrics_(metrics), now_(std::move(now)) {}

  [[nodiscard]] std::string client_of(const net::HttpRequest& request) const;

  /// Null to refuse.
  net::Permit admit_socket(const std::string& peer);

  tl::expected<void, net::HttpResponse> admit_request(const net::HttpRequest& request);
  bool admit_origin(const net::HttpRequest& request);
  tl::expected<net::Permit, net::HttpResponse> admit_websocket(const net::HttpRequest& request);

 private:
  using Counts = std::unordered_map<std::string, std::size_t>;

  /// Counts one more under `key` for as long as the permit lives. Null if there are `limit`.
  net::Permit take_place(const std::string& key, std::size_t limit);

  tl::unexpected<net::HttpResponse> too_many(const words::Phrase& why);

  const Settings& settings_;
  Metrics& metrics_;
  std::function<Time()> now_;
  std::shared_ptr<Counts> places_ = std::make_shared<Counts>();  // permits may outlive the gate
  Allowances requests_{requests_by_address};
  Allowance warnings_;
};

}  // namespace taflhall::http
