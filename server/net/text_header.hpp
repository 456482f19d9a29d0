#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace taflhall::net {

/// What goes before a whole text message from a server (RFC 6455, 5.2). Beast writes every other
/// frame, but its general way is a quarter of what a spectator costs outside the kernel.
class TextHeader {
 public:
  explicit TextHeader(std::uint64_t length) {
    if (length < two_bytes_follow) {
      bytes_[1] = static_cast<std::uint8_t>(length);
      return;
    }
    bytes_[1] = length <= 0xFFFF ? two_bytes_follow : eight_bytes_follow;
    size_ += length <= 0xFFFF ? 2 : 8;
    for (std::size_t n = size_ - 1; n > 1; --n, length >>= 8)
      bytes_[n] = static_cast<std::uint8_t>(length);
  }

  [[nodiscard]] std::span<const std::uint8_t> bytes() const { return {bytes_.data(), size_}; }

 private:
  static constexpr std::uint8_t final_text = 0x81;
  static constexpr std::uint8_t two_bytes_follow = 126;
  static constexpr std::uint8_t eight_bytes_follow = 127;

  std::array<std::uint8_t, 10> bytes_{final_text};
  std::size_t size_ = 2;
};

}  // namespace taflhall::net
