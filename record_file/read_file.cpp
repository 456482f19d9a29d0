#include "record_file/read_file.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include <fmt/format.h>

#include "record_file/record_file.hpp"
#include "text/decode.hpp"

namespace taflhall::record_file {

void read_file(const std::string& path, const core::SharedRules& variant,
               const std::function<void(const core::records::Replayed&)>& on_game) {
  // The most of a file that is held at once. Its encoding is told from the first of these.
  constexpr std::size_t block_bytes = std::size_t{4} << 20;

  const auto unreadable = [&] {
    return std::runtime_error(fmt::format("cannot read {}: {}.", path, std::strerror(errno)));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw unreadable();

  bool found_any = false;
  RecordFile records(variant, [&](const core::records::Replayed& game) {
    found_any = true;
    on_game(game);
  });
  std::string block(block_bytes, '\0');
  std::optional<text::Decoder> decoder;
  for (bool is_last = false; !is_last;) {
    const std::string_view bytes(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) throw unreadable();
    is_last = bytes.size() < block.size();
    if (!decoder) decoder.emplace(bytes);
    records.feed(decoder->convert(bytes, is_last));
  }
  records.finish();
  if (!found_any)
    throw std::runtime_error(fmt::format("there is no game in {}. Moves are written d1-d3.", path));
}

}  // namespace taflhall::record_file
