#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace taflhall::core::records {

/// Turns text, in pieces of any size, into lines, which may end in LF, CRLF or CR.
class LineSplitter {
 public:
  /// The rest of a longer line is dropped, and `is_whole` is false.
  static constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

  using OnLine = std::function<void(std::string_view line, bool is_whole)>;

  explicit LineSplitter(OnLine on_line) : on_line_(std::move(on_line)) {}

  void feed(std::string_view text);
  void finish();

 private:
  void end_line();

  OnLine on_line_;
  std::string line_;
  bool is_whole_ = true;
  bool follows_cr_ = false;
};

}  // namespace taflhall::core::records
