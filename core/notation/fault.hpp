#pragma once

#include <tl/expected.hpp>

#include "words/phrase.hpp"

namespace taflhall::core {

/// What is wrong with some text from outside, as a sentence for whoever wrote it.
struct Fault {
  words::Phrase phrase;
};

template <class T>
using Checked = tl::expected<T, Fault>;

inline tl::unexpected<Fault> fault(words::Phrase phrase) {
  return tl::unexpected<Fault>({std::move(phrase)});
}

}  // namespace taflhall::core
