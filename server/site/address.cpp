#include "server/site/address.hpp"

#include <algorithm>

#include <arpa/inet.h>

#include "core/notation/scan.hpp"

namespace taflhall::site {
namespace {

constexpr int address_bits = 128;
constexpr AddressRange ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 96};

IpAddress masked(IpAddress address, int bits) {
  for (auto& byte : address) {
    byte &= static_cast<std::uint8_t>(0xFF00 >> std::clamp(bits, 0, 8));
    bits -= 8;
  }
  return address;
}

/// Some proxies write "1.2.3.4:5678" or "[::1]:5678".
std::string_view without_port(std::string_view text) {
  if (text.starts_with('[')) return text.substr(1, text.find(']') - 1);
  return std::ranges::count(text, ':') == 1 ? text.substr(0, text.find(':')) : text;
}

}  // namespace

std::optional<IpAddress> parse_address(std::string_view text) {
  const std::string host(text.substr(0, text.find('%')));
  IpAddress address = ipv4.first;
  const bool is_valid = inet_pton(AF_INET, host.c_str(), &address[ipv4.prefix_bits / 8]) == 1 ||
                        inet_pton(AF_INET6, host.c_str(), address.data()) == 1;
  return is_valid ? std::optional(address) : std::nullopt;
}

std::optional<AddressRange> AddressRange::parse(std::string_view text) {
  const auto slash = text.find('/');
  const auto address = parse_address(text.substr(0, slash));
  if (!address) return std::nullopt;
  if (slash == std::string_view::npos) return AddressRange{*address, address_bits};
  auto rest = text.substr(slash + 1);
  const auto bits = core::scan::take_number(rest);
  const int implied = text.find(':') == std::string_view::npos ? ipv4.prefix_bits : 0;
  if (!bits || !rest.empty() || *bits > address_bits - implied) return std::nullopt;
  return AddressRange{masked(*address, implied + *bits), implied + *bits};
}

bool AddressRange::contains(const IpAddress& address) const {
  return masked(address, prefix_bits) == first;
}

bool is_among(std::string_view address, std::span<const AddressRange> ranges) {
  const auto parsed = parse_address(address);
  return parsed &&
         std::ranges::any_of(ranges, [&](const auto& range) { return range.contains(*parsed); });
}

std::string client_of(std::string_view peer, std::string_view forwarded_for,
                      std::span<const AddressRange> trusted) {
  std::string_view client = peer;
  auto hops = core::scan::split(forwarded_for, ", \t");
  for (; !hops.empty() && is_among(client, trusted); hops.pop_back()) {
    if (!parse_address(without_port(hops.back()))) break;
    client = without_port(hops.back());
  }
  IpAddress address = parse_address(client).value_or(IpAddress{});
  if (!ipv4.contains(address)) address = masked(address, address_bits / 2);
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET6, address.data(), text.data(), text.size());
}

}  // namespace taflhall::site
