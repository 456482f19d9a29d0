#include "core/records/reading/lines.hpp"

#include <utility>

namespace taflhall::core::records {

void LineSplitter::feed(std::string_view text) {
  for (const char c : text) {
    if (std::exchange(follows_cr_, c == '\r') && c == '\n') continue;
    if (c == '\r' || c == '\n') {
      end_line();
    } else if (line_.size() < max_line_bytes) {
      line_ += c;
    } else {
      is_whole_ = false;
    }
  }
}

void LineSplitter::finish() {
  if (!line_.empty()) end_line();
}

void LineSplitter::end_line() {
  on_line_(line_, std::exchange(is_whole_, true));
  line_.clear();
}

}  // namespace taflhall::core::records
