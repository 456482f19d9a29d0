#pragma once

#include <string>
#include <string_view>

namespace taflhall::text::test {

inline std::string utf16(std::u16string_view text, bool little_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    for (const bool high : {!little_endian, little_endian})
      bytes += static_cast<char>(high ? unit >> 8 : unit);
  }
  return bytes;
}

}  // namespace taflhall::text::test
