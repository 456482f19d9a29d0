#pragma once

#include <vector>

#include "core/families/tafl/options.hpp"
#include "words/phrase.hpp"

namespace taflhall::core::tafl {

/// A sentence for each of the two rules that most set a variant apart from the rest of the family.
std::vector<words::Phrase> distinctions(const Options& options);

}  // namespace taflhall::core::tafl
