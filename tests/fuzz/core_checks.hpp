#pragma once

#include "core/notation/notation.hpp"
#include "core/variants/variants.hpp"
#include "tests/fuzz/harness.hpp"
#include "text/characters.hpp"
#include "text/text.hpp"

/// What the fuzzers of positions and of moves share.
namespace taflhall::fuzz {

/// A refusal quotes its input, and is shown on terminals.
inline void check_sentence(const words::Phrase& phrase) {
  const std::string text = words::english(phrase);
  require(text.ends_with('.') && text::count_characters(text) < 300,
          "a refusal is a short sentence");
  require(text::printable(text) == text, "a refusal is printable");
}

/// A preset's id or a rules string. Null if it is neither.
inline core::SharedRules read_rules(std::string_view text) {
  if (auto preset = core::find_preset(text)) return preset;
  const auto rules = core::parse_rules("fuzzed", text);
  if (!rules) check_sentence(rules.error().phrase);
  return rules.value_or(nullptr);
}

inline void check_board_text(const core::Board& board, const core::Family& family) {
  const auto again = core::parse_board(core::to_text(board, family), family, board.size());
  require(again && *again == board, "a board survives being written and read, hash and all");
}

}  // namespace taflhall::fuzz
