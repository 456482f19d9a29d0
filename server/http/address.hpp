#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace taflhall::http {

/// A network. One of IPv4 is held in its IPv6 form, and in bytes to keep Asio out of this header.
struct AddressRange {
  std::array<unsigned char, 16> first;
  unsigned short prefix_bits;

  /// "10.0.0.0/8", or one address.
  static std::optional<AddressRange> parse(std::string_view text);
};

bool is_among(std::string_view address, std::span<const AddressRange> ranges);

/// Whom a request counts against: the last address before the trusted proxies. Whatever comes
/// earlier in X-Forwarded-For was written by that client and proves nothing. One IPv6 network
/// counts as one client, since whoever has an address in it has them all.
std::string client_of(std::string_view peer, std::string_view forwarded_for,
                      std::span<const AddressRange> trusted);

}  // namespace taflhall::http
