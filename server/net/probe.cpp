#include "server/net/probe.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <fmt/format.h>

namespace taflhall::net {

unsigned probe(const Settings& settings, const std::string& path) {
  const std::string host =
      settings.host == "0.0.0.0" ? "127.0.0.1" : (settings.host == "::" ? "::1" : settings.host);
  boost::asio::ip::tcp::iostream stream;
  stream.expires_after(std::chrono::seconds(4));
  stream.connect(host, std::to_string(settings.port));
  stream << "GET " << path << " HTTP/1.0\r\n\r\n" << std::flush;
  std::string version;
  unsigned status = 0;
  if (stream >> version >> status) return status;
  throw std::runtime_error(
      fmt::format("no answer from {}:{}: {}.", host, settings.port, stream.error().message()));
}

}  // namespace taflhall::net
