#include "json/text_buffer.hpp"

namespace taflhall::json {

void TextBuffer::grow(std::size_t needed) {
  capacity_ = 2 * needed;
  auto larger = std::make_unique_for_overwrite<char[]>(capacity_);
  std::memcpy(larger.get(), data_, size_);
  grown_ = std::move(larger);
  data_ = grown_.get();
}

}  // namespace taflhall::json
