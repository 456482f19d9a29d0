#include "text/names.hpp"

#include <stdexcept>

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/uspoof.h>

namespace taflhall::text {

namespace {

using icu::UnicodeString;

void check(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

template <class GetForm>
UnicodeString normalised(std::string_view name, GetForm get_form) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* form = get_form(status);
  check(status);
  UnicodeString result =
      form->normalize(UnicodeString::fromUTF8(name.substr(0, max_name_bytes)), status);
  check(status);
  return result;
}

std::string to_utf8(const UnicodeString& text) {
  std::string utf8;
  text.toUTF8String(utf8);
  return utf8;
}

UnicodeString skeleton(const UnicodeString& text) {
  static const icu::LocalUSpoofCheckerPointer checker([] {
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker* opened = uspoof_open(&status);
    check(status);
    return opened;
  }());
  UErrorCode status = U_ZERO_ERROR;
  UnicodeString result;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, text, result, &status);
  check(status);
  return result;
}

UnicodeString capital_skeleton(UnicodeString text) {
  return skeleton(text.toUpper(icu::Locale::getRoot())).foldCase();
}

bool is_ascii(UChar32 code) { return code < 0x80; }

/// Unicode's table tells cases apart and names do not, so a letter looks like either of its cases:
/// "i" like "I" and so like "l", and Cyrillic "в" like "B".
UnicodeString shape_of(UChar32 code) {
  UnicodeString shape = capital_skeleton(UnicodeString(code));
  if (!is_ascii(shape.char32At(0))) {
    const UnicodeString small = skeleton(UnicodeString(code).foldCase());
    if (!is_ascii(small.char32At(0))) return shape;
    shape = small;
  }
  return skeleton(capital_skeleton(shape));
}

bool is_filler(UChar32 code) {
  return (U_GET_GC_MASK(code) & (U_GC_P_MASK | U_GC_Z_MASK | U_GC_CF_MASK)) != 0 ||
         u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0 || code == U'\u2800';
}

bool is_mark(UChar32 code) { return (U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK)) != 0; }

bool is_latin(UChar32 code) {
  UErrorCode status = U_ZERO_ERROR;
  return uscript_getScript(code, &status) == USCRIPT_LATIN;
}

template <class Visit>
void for_each_code(const UnicodeString& text, const Visit& visit) {
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) visit(text.char32At(at));
}

}  // namespace

std::string fold_name(std::string_view name) {
  UnicodeString folded;
  for_each_code(normalised(name, icu::Normalizer2::getNFKCCasefoldInstance), [&](UChar32 code) {
    // A phone's keyboard curls apostrophes and lengthens dashes by itself.
    if (code == U'’' || code == U'‘') code = '\'';
    if (u_charType(code) == U_DASH_PUNCTUATION) code = '-';
    const UChar32 last = folded.char32At(folded.length() - 1);
    const bool is_dot_of_i = code == U'\u0307' && last == 'i';  // left by a Turkish "İ"
    if (!is_dot_of_i && (code != ' ' || last != ' ')) folded.append(code);
  });
  return to_utf8(folded.trim());
}

NameKeys name_keys(std::string_view name) {
  const UnicodeString letters = normalised(name, icu::Normalizer2::getNFKDInstance);
  bool has_latin = false;
  for_each_code(letters, [&](UChar32 code) { has_latin = has_latin || is_latin(code); });

  UnicodeString shape;
  bool reads_as_latin = true;
  for_each_code(letters, [&](UChar32 typed) {
    if (is_filler(typed) || (reads_as_latin && is_mark(typed))) return;
    const UnicodeString letter = shape_of(typed);
    reads_as_latin = has_latin && is_ascii(letter.char32At(0));
    // The table writes some letters, such as "ø", as another with a mark.
    for_each_code(letter, [&](UChar32 code) {
      if (!is_latin(typed) || !is_mark(code)) shape.append(code);
    });
  });
  const std::string folded = fold_name(name);
  return {folded, shape.length() == 0 ? folded : to_utf8(shape)};
}

std::string name_keys_version() { return "1, Unicode " U_UNICODE_VERSION; }

}  // namespace taflhall::text
