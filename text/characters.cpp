#include "text/characters.hpp"

#include <memory>
#include <stdexcept>

#include <unicode/brkiter.h>

namespace taflhall::text {

std::size_t count_characters(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  if (U_FAILURE(status)) throw std::runtime_error(u_errorName(status));
  const auto unicode = icu::UnicodeString::fromUTF8(text);
  breaks->setText(unicode);
  std::size_t count = 0;
  while (breaks->next() != icu::BreakIterator::DONE) ++count;
  return count;
}

}  // namespace taflhall::text
