#include "text/names.hpp"

#include <ostream>
#include <utility>

#include <doctest/doctest.h>

namespace taflhall::text {

namespace {

using Pair = std::pair<std::string, std::string>;

bool are_too_alike(const Pair& names) {
  const NameKeys one = name_keys(names.first);
  const NameKeys two = name_keys(names.second);
  return one.shape == two.shape || one.folded == two.folded;
}

TEST_CASE("one name is the same in any case, composition, width or spacing") {
  for (const Pair& names : std::initializer_list<Pair>{{"Queen Medb", " queen \u00A0MEDB "},
                                                       {"Þóra", "þo\u0301ra"},
                                                       {"Astrid", "Ａstrid"},
                                                       {"Гоша", "гоша"},
                                                       {"O'Neil-Roe", "O’Neil–Roe"},
                                                       {"İpek", "ipek"},
                                                       {"Straße", "STRASSE"}}) {
    CHECK(fold_name(names.first) == fold_name(names.second));
  }
}

TEST_CASE("names that only look alike are too alike, and are not the same") {
  for (const Pair& names : std::initializer_list<Pair>{{"Astrid", "Аstrid"},
                                                       {"Ian", "Lan"},
                                                       {"Astrid", "Ástrid"},
                                                       {"Astrid", "A s-t.r1d"},
                                                       {"Mary", "rnary"},
                                                       {"bob", "В0в"},
                                                       {"Nina", "Νinα"},
                                                       {"Bjorn", "Bjørn"},
                                                       {"Astrid", "Astrid\u05BC"},
                                                       {"Ingrid", "Ingrid\u0E3A"},
                                                       {"Борис", "бoрис"},
                                                       {"Νικος", "νικoς"},
                                                       {"Astrid", "Astrid\u2800"}}) {
    CAPTURE(names.second);
    CHECK(are_too_alike(names));
    CHECK(fold_name(names.first) != fold_name(names.second));
  }
}

TEST_CASE("vowel signs, voicing marks and marks that make another letter count") {
  for (const Pair& names : std::initializer_list<Pair>{{"राम", "रीमा"},
                                                       {"かき", "かぎ"},
                                                       {"ハン", "パン"},
                                                       {"น้ำ", "นำ"},
                                                       {"Заика", "Зайка"},
                                                       {"রাম", "রিমা"},
                                                       {"ராம", "ரீமா"},
                                                       {"Гля", "Уля"},
                                                       {"Ваня", "Баня"},
                                                       {"Ірина", "Їрина"},
                                                       {"все", "всё"},
                                                       {"امل", "أمل"},
                                                       {"!!!", "???"}}) {
    CAPTURE(names.second);
    CHECK(!are_too_alike(names));
  }
}

}  // namespace

}  // namespace taflhall::text
