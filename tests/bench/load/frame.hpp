#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Whole, unfragmented WebSocket frames.
namespace taflhall::bench {

enum class Opcode : std::uint8_t { text = 0x81, close = 0x88, ping = 0x89, pong = 0x8a };

/// Not zeros, which some servers take a short cut for.
inline constexpr std::array<char, 4> frame_mask{'t', 'a', 'f', 'l'};

/// Masks a payload, or unmasks it.
inline void toggle_mask(std::string& bytes, std::size_t start = 0) {
  for (std::size_t i = start; i < bytes.size(); ++i)
    bytes[i] = static_cast<char>(bytes[i] ^ frame_mask[(i - start) % frame_mask.size()]);
}

/// For a payload of less than 64 KiB.
inline void append_frame(std::string& out, Opcode opcode, std::string_view payload, bool masked) {
  const std::size_t size = payload.size();
  out += static_cast<char>(opcode);
  out += static_cast<char>((masked ? 0x80 : 0) | (size < 126 ? size : 126));
  if (size >= 126) out += {static_cast<char>(size >> 8), static_cast<char>(size)};
  if (masked) out.append(frame_mask.data(), frame_mask.size());
  out += payload;
  if (masked) toggle_mask(out, out.size() - size);
}

struct Frame {
  Opcode opcode;
  std::string_view payload;
};

/// Takes the first frame off `bytes`, if all of it has come. It does not unmask.
inline std::optional<Frame> take_frame(std::string_view& bytes) {
  if (bytes.size() < 2) return std::nullopt;
  const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); };
  std::size_t size = byte(1) & 0x7f;
  const std::size_t size_bytes = size < 126 ? 0 : size == 126 ? 2 : 8;
  const std::size_t header = 2 + size_bytes + ((byte(1) & 0x80) != 0 ? frame_mask.size() : 0);
  if (bytes.size() < header) return std::nullopt;
  if (size_bytes > 0) size = 0;
  for (std::size_t i = 0; i < size_bytes; ++i) size = size << 8 | byte(2 + i);
  if (bytes.size() - header < size) return std::nullopt;
  const Frame frame{static_cast<Opcode>(byte(0)), bytes.substr(header, size)};
  bytes.remove_prefix(header + size);
  return frame;
}

}  // namespace taflhall::bench
