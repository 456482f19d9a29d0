#include "core/families/tafl/guide_parts.hpp"
#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::core::tafl {
namespace {

Arg kind_arg(Piece piece) {
  return choice("kind", piece.kind, {"soldier", "commander", "knight", "king"});
}

Arg side_arg(Side side) { return {"side", family.sides[side].name}; }

Position with(Position position, Piece piece, Squares squares) {
  for (const Square square : squares) position.board.put(piece, square);
  return position;
}

/// From the corner if it must be, over a soldier.
std::optional<Example> jump_example(const Tafl& rules, Piece piece) {
  const Position empty{Board(rules.profile().size()), piece.side};
  const auto over = [&](Square from, Square soldier, Square to) {
    const Position alone = with(empty, piece, {from});
    return Example{with(alone, soldier_of(opponent(piece.side)), {soldier}), {from, to}};
  };
  return first_that(rules, {over({1, 1}, {2, 1}, {3, 1}), over({2, 0}, {1, 0}, {0, 0})},
                    [](const Effect& /*effect*/) { return true; });
}

void add_jumps(const Tafl& rules, std::vector<Topic>& topics) {
  std::vector<Phrase> sentences{{"guide.tafl.jumping"}};
  std::optional<Example> example;
  for (const Kind kind : {Kind::commander, Kind::king, Kind::knight}) {
    const auto& pieces = rules.profile().pieces;
    const auto piece = std::ranges::find(pieces, kind, &Piece::kind);
    const Jump jump = rules.options().jump_of(kind);
    if (piece == pieces.end() || jump == Jump::none) continue;
    sentences.push_back(
        {"guide.tafl.jumper",
         {kind_arg(*piece), choice("jump", jump, {"none", "restricted", "plain", "capturing"})}});
    example = jump_example(rules, *piece);
  }
  if (sentences.size() > 1)
    topics.push_back({{"guide.title.jumping"}, paragraph(std::move(sentences)), example});
}

void add_officers(const Tafl& rules, std::vector<Topic>& topics) {
  const Board& start = rules.options().start;
  if (start.officer_count() == 0) return;
  std::vector<Phrase> sentences;
  std::optional<Example> example;
  for (const Piece piece : rules.profile().pieces) {
    if (!piece.is_officer()) continue;
    int count = 0;
    start.pieces(piece.side).for_each([&](Square at) { count += start.at(at) == piece ? 1 : 0; });
    sentences.push_back(
        {"guide.tafl.officers", {side_arg(piece.side), kind_arg(piece), {"count", count}}});
    if (piece.side != attackers) continue;
    const Position king_alone = arrange(start.size(), attackers, {}, {}, {2, 1});
    example = first_that(rules, {{with(king_alone, piece, {{1, 1}, {3, 4}}), {{3, 4}, {3, 1}}}},
                         ends_by(Reason::king_captured));
  }
  if (std::ranges::any_of(rules.profile().pieces, [](Piece piece) {
        return piece.is_officer() && piece.side == attackers;
      }))
    sentences.push_back(
        {"guide.tafl.officers_take_king",
         {flag("corner_helps", !rules.options().corners.squares.empty() &&
                                   rules.options().corners.hostile_when_empty.contains(king))}});
  topics.push_back({{"guide.title.officers"}, paragraph(std::move(sentences)), example});
}

/// A capture of one of `side`'s enemies against the first square of its camps that allows one.
std::optional<Example> camp_example(const Tafl& rules, Side side) {
  const Position empty{Board(rules.profile().size()), side};
  std::optional<Example> example;
  rules.options().camps_of(side).squares.for_each([&](Square anvil) {
    for (const Direction step : directions) {
      const Square victim = anvil + step;
      const Square to = victim + step;
      const Square from = to + step.turned();
      if (example || !empty.board.contains(from) || zone_at(rules.options(), victim) != nullptr)
        continue;
      const Position before =
          with(with(empty, soldier_of(side), {from}), soldier_of(opponent(side)), {victim});
      example = first_that(rules, {{before, {from, to}}}, takes_any);
    }
  });
  return example;
}

}  // namespace

std::vector<Phrase> sliding_sentences(const Tafl& rules) {
  const auto& limits = rules.options().speed_limits;
  const auto& pieces = rules.profile().pieces;
  const bool are_alike =
      std::ranges::all_of(pieces, [&](Piece piece) { return limits[piece] == limits[attacker]; });
  if (are_alike && limits[attacker] > 0)
    return {{"guide.tafl.moving_short", {{"squares", limits[attacker]}}}};
  const bool may_jump = std::ranges::any_of(
      pieces, [&](Piece piece) { return rules.options().jump_of(piece.kind) != Jump::none; });
  std::vector<Phrase> sentences{{may_jump ? "guide.tafl.moving_or_jumping" : "guide.tafl.moving"}};
  for (const Piece piece : pieces) {
    if (limits[piece] > 0) {
      sentences.push_back({"guide.tafl.speed_limit",
                           {side_arg(piece.side), kind_arg(piece), {"squares", limits[piece]}}});
    }
  }
  return sentences;
}

bool officers_have_own_terrain(const Options& options) {
  for (const Zone* zone : options.zones()) {
    for (const PieceSet& pieces :
         {zone->may_stop, zone->may_pass, zone->may_enter, zone->hostile_when_empty}) {
      if (std::ranges::any_of(all_pieces, [&](Piece piece) {
            return piece.is_officer() &&
                   pieces.contains(piece) != pieces.contains(soldier_of(piece.side));
          }))
        return true;
    }
  }
  return false;
}

void add_camps(const Tafl& rules, std::vector<Topic>& topics) {
  const Options& options = rules.options();
  for (const Side side : both_sides) {
    const Zone& camps = options.camps_of(side);
    if (camps.squares.empty()) continue;
    const Square first = camps.squares.find([](Square /*square*/) { return true; });
    std::vector<Phrase> sentences{
        {"guide.tafl.camps",
         {side_arg(side), {"count", camps.squares.count()}, {"square", to_text(first)}}},
        {"guide.tafl.camp_stop", {pieces_of(camps.may_stop)}},
        {"guide.tafl.camp_cross", {pieces_of(camps.may_pass)}}};
    if (camps.may_enter != everyone) {
      sentences.push_back(
          {"guide.tafl.camp_enter",
           {pieces_of(camps.may_enter), flag("separate", options.camps_are_separate)}});
    }
    sentences.push_back({"guide.tafl.camp_hostile", {pieces_of(camps.hostile_when_empty)}});
    std::vector<std::string> names;
    options.shelters.for_each([&](Square square) {
      if (camps.squares.contains(square)) names.push_back(to_text(square));
    });
    if (!names.empty()) {
      sentences.push_back(
          {"guide.tafl.camp_shelters", {side_arg(side), {"squares", scan::join(names, ", ")}}});
    }
    topics.push_back(
        {{"guide.title.camps"}, paragraph(std::move(sentences)), camp_example(rules, side)});
  }
}

void add_berserk_rules(const Tafl& rules, std::vector<Topic>& topics) {
  add_officers(rules, topics);
  add_jumps(rules, topics);
  const Berserk mode = rules.options().berserk;
  if (mode == Berserk::none) return;
  const Example run{
      arrange(rules.profile().size(), attackers, {{0, 1}, {2, 4}, {4, 3}}, {{1, 1}, {3, 3}}),
      {{2, 4}, {2, 1}}};
  topics.push_back({{"guide.title.berserk"},
                    {"guide.tafl.berserk", {flag("must_capture", mode == Berserk::capture_again)}},
                    first_that(rules, {run}, takes_any)});
}

}  // namespace taflhall::core::tafl
