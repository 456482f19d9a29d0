#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace taflhall::site {

/// An IPv4 address is held in its IPv6 form.
using IpAddress = std::array<std::uint8_t, 16>;

std::optional<IpAddress> parse_address(std::string_view text);

struct AddressRange {
  IpAddress first;
  int prefix_bits;

  /// "10.0.0.0/8", or one address.
  static std::optional<AddressRange> parse(std::string_view text);

  [[nodiscard]] bool contains(const IpAddress& address) const;
};

bool is_among(std::string_view address, std::span<const AddressRange> ranges);

/// Whom a request counts against: the last address before the trusted proxies. Whatever comes
/// earlier in X-Forwarded-For was written by that client and proves nothing. One IPv6 network
/// counts as one client, since whoever has an address in it has them all.
std::string client_of(std::string_view peer, std::string_view forwarded_for,
                      std::span<const AddressRange> trusted);

}  // namespace taflhall::site
