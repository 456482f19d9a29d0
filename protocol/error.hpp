#pragma once

#include "protocol/messages.hpp"

namespace taflhall::protocol {

/// A refusal that says `phrase` twice: in English, and by key.
inline Error error(ErrorCode code, const words::Phrase& phrase) {
  return {code, words::english(phrase), phrase.key, phrase.args};
}

}  // namespace taflhall::protocol
