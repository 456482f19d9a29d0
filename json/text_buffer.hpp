#pragma once

#include <array>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>

namespace taflhall::json {

/// Text that is built from many short pieces. Unlike a std::string, it inlines each append, and
/// allocates nothing for a message of the usual size.
class TextBuffer {
 public:
  TextBuffer() = default;
  TextBuffer(const TextBuffer&) = delete;
  TextBuffer& operator=(const TextBuffer&) = delete;

  void operator+=(char c) { *extend(1) = c; }
  void operator+=(std::string_view piece) {
    if (!piece.empty()) std::memcpy(extend(piece.size()), piece.data(), piece.size());
  }

  [[nodiscard]] char back() const { return data_[size_ - 1]; }
  void pop_back() { --size_; }
  [[nodiscard]] std::string str() const { return {data_, size_}; }

 private:
  char* extend(std::size_t count) {
    if (size_ + count > capacity_) grow(size_ + count);
    size_ += count;
    return data_ + size_ - count;
  }
  void grow(std::size_t needed);

  std::array<char, 1024> inline_;
  std::unique_ptr<char[]> grown_;
  char* data_ = inline_.data();
  std::size_t size_ = 0;
  std::size_t capacity_ = inline_.size();
};

}  // namespace taflhall::json
