#include "server/http/address.hpp"

#include <algorithm>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <boost/url/authority_view.hpp>

#include "core/notation/scan.hpp"

namespace taflhall::http {

namespace {

namespace ip = boost::asio::ip;

constexpr unsigned short address_bits = 128;
constexpr unsigned short ipv4_prefix_bits = 96;

std::optional<ip::address_v6> parse_address(std::string_view text) {
  boost::system::error_code error;
  const ip::address address = ip::make_address(text.substr(0, text.find('%')), error);
  if (error) return std::nullopt;
  return address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6();
}

/// Some proxies write "1.2.3.4:5678" or "[::1]:5678".
std::optional<ip::address_v6> parse_hop(std::string_view text) {
  const auto authority = boost::urls::parse_authority(text);
  return authority ? parse_address(authority->host_address()) : parse_address(text);
}

ip::address_v6 network_of(const ip::address_v6& address, unsigned short prefix_bits) {
  return ip::network_v6(address, prefix_bits).network();
}

bool is_among(const ip::address_v6& address, std::span<const AddressRange> ranges) {
  return std::ranges::any_of(ranges, [&](const AddressRange& range) {
    return network_of(address, range.prefix_bits).to_bytes() == range.first;
  });
}

}  // namespace

std::optional<AddressRange> AddressRange::parse(std::string_view text) {
  if (const auto address = parse_address(text); address && text.find('/') == std::string_view::npos)
    return AddressRange{address->to_bytes(), address_bits};
  boost::system::error_code error;
  if (const auto network = ip::make_network_v4(text, error); !error) {
    return AddressRange{ip::make_address_v6(ip::v4_mapped, network.network()).to_bytes(),
                        static_cast<unsigned short>(ipv4_prefix_bits + network.prefix_length())};
  }
  if (const auto network = ip::make_network_v6(text, error); !error)
    return AddressRange{network.network().to_bytes(), network.prefix_length()};
  return std::nullopt;
}

bool is_among(std::string_view address, std::span<const AddressRange> ranges) {
  const auto parsed = parse_address(address);
  return parsed && is_among(*parsed, ranges);
}

std::string client_of(std::string_view peer, std::string_view forwarded_for,
                      std::span<const AddressRange> trusted) {
  ip::address_v6 client = parse_address(peer).value_or(ip::address_v6());
  auto hops = core::scan::split(forwarded_for, ", \t");
  for (; !hops.empty() && is_among(client, trusted); hops.pop_back()) {
    const auto hop = parse_hop(hops.back());
    if (!hop) break;
    client = *hop;
  }
  return (client.is_v4_mapped() ? client : network_of(client, address_bits / 2)).to_string();
}

}  // namespace taflhall::http
