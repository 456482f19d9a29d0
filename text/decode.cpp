#include "text/decode.hpp"

#include <array>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace taflhall::text {

struct Decoder::Converters {
  icu::LocalUConverterPointer from;
  icu::LocalUConverterPointer to;
  std::array<UChar, 1024> pivot{};  // ICU goes by way of UTF-16
  UChar* pivot_read = pivot.data();
  UChar* pivot_written = pivot.data();
};

// Each ICU call does nothing once `status` is a failure, and a null converter converts nothing.
Decoder::Decoder(std::string_view start) : converters_(std::make_unique<Converters>()) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), start.data(), static_cast<int>(start.size()), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  if (match == nullptr) return;
  converters_->from.adoptInstead(ucnv_open(ucsdet_getName(match, &status), &status));
  converters_->to.adoptInstead(ucnv_open("UTF-8", &status));
}

Decoder::~Decoder() = default;

std::string Decoder::convert(std::string_view piece, bool is_last) {
  auto& [from, to, pivot, pivot_read, pivot_written] = *converters_;
  const char* read = piece.empty() ? "" : piece.data();  // ICU refuses a null pointer
  const char* const end = read + piece.size();
  std::string utf8;
  UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
  while (status == U_BUFFER_OVERFLOW_ERROR) {
    status = U_ZERO_ERROR;
    std::array<char, 4096> buffer{};
    char* written = buffer.data();
    ucnv_convertEx(to.getAlias(), from.getAlias(), &written, buffer.data() + buffer.size(), &read,
                   end, pivot.data(), &pivot_read, &pivot_written, pivot.data() + pivot.size(),
                   /*reset=*/0, /*flush=*/is_last ? 1 : 0, &status);
    utf8.append(buffer.data(), written);
  }
  return utf8;
}

std::string decode(std::string_view bytes) { return Decoder(bytes).convert(bytes, true); }

}  // namespace taflhall::text
