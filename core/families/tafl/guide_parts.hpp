#pragma once

#include "core/families/tafl/tafl.hpp"

/// What the files that write a tafl variant's guide share.
namespace taflhall::core::tafl {

using words::Arg;
using words::Phrase;

/// The id of an enum's value, for the catalogue to select on. `ids` are in the enum's order.
Arg choice(std::string_view name, auto value, std::initializer_list<std::string_view> ids) {
  return {name, std::data(ids)[static_cast<std::size_t>(value)]};
}

inline Arg flag(std::string_view name, bool is_so) { return choice(name, is_so, {"no", "yes"}); }

inline Arg pieces_of(PieceSet pieces) {
  const int bits = (pieces.contains(attacker) ? 1 : 0) | (pieces.contains(defender) ? 2 : 0) |
                   (pieces.contains(king) ? 4 : 0);
  return choice("pieces", bits,
                {"none", "attackers", "defenders", "soldiers", "king", "attackers_king",
                 "defenders_king", "all"});
}

inline Phrase paragraph(std::vector<Phrase> sentences) {
  return {"guide.paragraph", {{"sentences", std::move(sentences)}}};
}

/// Brings the moving piece nearer, if it may not go so far.
inline void start_within_speed(const Options& options, Example& example) {
  Board& board = example.position.board;
  auto& [from, to] = example.move;
  const int limit = options.speed_limits[*board.at(from)];
  if (limit == 0 || Rules::is_jump(example.position, example.move)) return;
  const Piece piece = board.take(from);
  while (std::abs(to.file - from.file) + std::abs(to.rank - from.rank) > limit)
    from = from + direction_of(example.move);
  board.put(piece, from);
}

/// The first candidate that is legal and does what `shows` asks: an odd variant gets no picture
/// rather than a wrong one.
template <class Shows>
std::optional<Example> first_that(const Tafl& rules, std::initializer_list<Example> candidates,
                                  Shows shows) {
  for (Example example : candidates) {
    start_within_speed(rules.options(), example);
    Position position = example.position;
    if (!rules.object_to(position, example.move) && shows(rules.play(position, example.move)))
      return example;
  }
  return std::nullopt;
}

inline auto ends_by(Reason reason) {
  return
      [reason](const Effect& effect) { return effect.outcome && effect.outcome->reason == reason; };
}

inline bool takes_any(const Effect& effect) { return !effect.captures.empty(); }

// The rules that only some variants have are in guide_extras.cpp.

/// How far the pieces slide.
std::vector<Phrase> sliding_sentences(const Tafl& rules);
/// Whether some special square treats an officer otherwise than his side's soldiers.
bool officers_have_own_terrain(const Options& options);
void add_camps(const Tafl& rules, std::vector<Topic>& topics);
/// Jumps, the officers' capture of the king, and turns of several steps.
void add_berserk_rules(const Tafl& rules, std::vector<Topic>& topics);

}  // namespace taflhall::core::tafl
