#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace taflhall::core::records {

/// Turns a file's bytes, in pieces of any size, into lines of UTF-8. It reads UTF-8, UTF-16 in
/// either order with or without its mark, and Windows-1252, and lines that end in LF, CRLF or CR.
class LineDecoder {
 public:
  /// The rest of a longer line is dropped, and `is_whole` is false.
  static constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

  using OnLine = std::function<void(std::string_view line, bool is_whole)>;

  explicit LineDecoder(OnLine on_line) : on_line_(std::move(on_line)) {}

  void feed(std::string_view bytes);
  void finish();

 private:
  enum class Encoding { undecided, bytes, utf16_little, utf16_big };

  void take_pair(unsigned char first, unsigned char second);
  void take_code_unit(char32_t unit);
  void take_byte(char byte);
  void end_line();

  OnLine on_line_;
  Encoding encoding_ = Encoding::undecided;
  std::string line_;
  int odd_byte_ = -1;
  char32_t high_surrogate_ = 0;
  bool is_whole_ = true;
  bool follows_cr_ = false;
};

}  // namespace taflhall::core::records
