#include "server/maintenance/healthcheck.hpp"

#include <fmt/format.h>

#include "http_client/fetch.hpp"
#include "text/text.hpp"

namespace taflhall {

std::string check_health(const std::string& listening_host, std::uint16_t port) {
  std::string host =
      listening_host == "0.0.0.0" ? "127.0.0.1" : (listening_host == "::" ? "::1" : listening_host);
  if (host.find(':') != std::string::npos) host = '[' + host + ']';
  const auto answer = http_client::fetch({.url = fmt::format("http://{}:{}/healthz", host, port),
                                          .max_time = std::chrono::seconds(4)});
  if (!answer)
    throw std::runtime_error(fmt::format("no answer from {}:{}: {}.", host, port, answer.error()));
  if (answer->status / 100 != 2)
    throw std::runtime_error(
        fmt::format("/healthz answered {}. See the server's log.", answer->status));
  return text::printable(answer->body.substr(0, answer->body.find('\n')));
}

}  // namespace taflhall
