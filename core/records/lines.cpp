#include "core/records/lines.hpp"

#include <bit>
#include <utility>

namespace taflhall::core::records {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

std::string to_utf8(char32_t code) {
  if (code < 0x80) return {static_cast<char>(code)};
  const int trailing = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
  std::string bytes{static_cast<char>(0xFF80 >> trailing | code >> (6 * trailing))};
  for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6)
    bytes += static_cast<char>(0x80 | (code >> shift & 0x3F));
  return bytes;
}

bool looks_like_utf8(std::string_view text) {
  int owed = 0;
  for (const char byte : text) {
    const int leading_ones = std::countl_one(static_cast<unsigned char>(byte));
    if ((leading_ones == 1) != (owed > 0) || leading_ones > 4) return false;
    owed = leading_ones > 1 ? leading_ones - 1 : owed - leading_ones;
  }
  return owed == 0;
}

std::string from_windows_1252(std::string_view text) {
  constexpr std::u32string_view from_0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string converted;
  for (const unsigned char byte : text)
    converted += to_utf8(byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
  return converted;
}

}  // namespace

void LineDecoder::feed(std::string_view bytes) {
  for (const char byte : bytes) {
    if (encoding_ == Encoding::bytes) {
      take_byte(byte);
    } else if (odd_byte_ < 0) {
      odd_byte_ = static_cast<unsigned char>(byte);
    } else {
      take_pair(static_cast<unsigned char>(std::exchange(odd_byte_, -1)),
                static_cast<unsigned char>(byte));
    }
  }
}

void LineDecoder::finish() {
  if (odd_byte_ > 0 && encoding_ == Encoding::undecided) take_byte(static_cast<char>(odd_byte_));
  if (!line_.empty()) end_line();
}

void LineDecoder::take_pair(unsigned char first, unsigned char second) {
  if (encoding_ == Encoding::undecided) {
    const bool is_little = second == 0 || (first == 0xFF && second == 0xFE);
    const bool is_big = first == 0 || (first == 0xFE && second == 0xFF);
    encoding_ =
        is_little ? Encoding::utf16_little : (is_big ? Encoding::utf16_big : Encoding::bytes);
  }
  if (encoding_ != Encoding::bytes) {
    return take_code_unit(encoding_ == Encoding::utf16_little ? second << 8 | first
                                                              : first << 8 | second);
  }
  take_byte(static_cast<char>(first));
  take_byte(static_cast<char>(second));
}

void LineDecoder::take_code_unit(char32_t unit) {
  const char32_t high = std::exchange(high_surrogate_, 0);
  if (unit >= 0xD800 && unit < 0xDC00) {
    high_surrogate_ = unit;
    return;
  }
  if (unit >= 0xDC00 && unit < 0xE000)
    unit = high != 0 ? 0x10000 + ((high - 0xD800) << 10) + (unit - 0xDC00) : 0xFFFD;
  for (const char byte : to_utf8(unit)) take_byte(byte);
}

void LineDecoder::take_byte(char byte) {
  if (std::exchange(follows_cr_, byte == '\r') && byte == '\n') return;
  if (byte == '\r' || byte == '\n') return end_line();
  if (line_.size() < max_line_bytes) {
    line_ += byte;
  } else {
    is_whole_ = false;
  }
}

void LineDecoder::end_line() {
  // Files that were joined end to end have a mark on later lines too.
  if (line_.starts_with(byte_order_mark)) line_.erase(0, byte_order_mark.size());
  if (!looks_like_utf8(line_)) line_ = from_windows_1252(line_);
  on_line_(line_, std::exchange(is_whole_, true));
  line_.clear();
}

}  // namespace taflhall::core::records
