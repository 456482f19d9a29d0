#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace taflhall::text {

/// A file's bytes as UTF-8, from whichever encoding ICU takes them to be in. Bytes that mean
/// nothing in it are replaced, and a file that is like no encoding at all gives no text.
std::string decode(std::string_view bytes);

/// The same for a file that is too long to hold.
class Decoder {
 public:
  /// Detects the encoding from the start of the file, which is then to be converted like the rest.
  explicit Decoder(std::string_view start);
  ~Decoder();

  /// The pieces may be of any size, and may end within a character.
  std::string convert(std::string_view piece, bool is_last);

 private:
  struct Converters;
  std::unique_ptr<Converters> converters_;
};

}  // namespace taflhall::text
