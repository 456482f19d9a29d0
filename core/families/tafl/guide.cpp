#include <functional>

#include "core/families/tafl/distinctions.hpp"
#include "core/families/tafl/guide_parts.hpp"
#include "core/notation/notation.hpp"

namespace taflhall::core::tafl {
namespace {

Arg goal_of(const Options& options) { return choice("goal", options.goal, {"corner", "edge"}); }

std::string name_of_first(const SquareSet& squares) {
  std::string name;
  squares.for_each([&](Square square) {
    if (name.empty()) name = to_text(square);
  });
  return name;
}

/// Custom rules may put the throne and the corners anywhere, and have any number of each.
Phrase board_text(const Options& options) {
  const int size = options.start.size();
  const SquareSet& throne = options.throne.squares;
  const SquareSet& corners = options.corners.squares;
  const int last = size - 1;
  const bool is_central = throne.count() == 1 && throne.contains(square_at(last / 2, last / 2));
  const bool are_at_ends = corners.count() == 4 && corners.contains(square_at(0, 0)) &&
                           corners.contains(square_at(0, last)) &&
                           corners.contains(square_at(last, 0)) &&
                           corners.contains(square_at(last, last));

  std::vector<Phrase> sentences{{"guide.board", {{"size", size}}}};
  if (is_central) {
    sentences.push_back({"guide.tafl.central_throne", {{"square", name_of_first(throne)}}});
  } else {
    sentences.push_back(
        {"guide.tafl.throne", {{"count", throne.count()}, {"square", name_of_first(throne)}}});
  }
  if (are_at_ends) {
    sentences.push_back({"guide.tafl.four_corners"});
  } else if (!corners.empty()) {
    sentences.push_back(
        {"guide.tafl.corners", {{"count", corners.count()}, {"square", name_of_first(corners)}}});
  }
  if (options.goal == Goal::edge) sentences.push_back({"guide.tafl.edge"});
  return paragraph(std::move(sentences));
}

Phrase moving_text(const Tafl& rules) {
  const Options& options = rules.options();
  std::vector<Phrase> sentences = sliding_sentences(rules);
  const auto describe = [&](const Zone& zone, const Arg& name, const Zone& usual) {
    if (zone.squares.empty()) return;
    sentences.push_back({"guide.tafl.may_stop", {pieces_of(zone.may_stop), name}});
    if (&zone == &options.throne || zone.may_pass != usual.may_pass)
      sentences.push_back({"guide.tafl.may_cross", {pieces_of(zone.may_pass), name}});
    if (zone.may_enter != everyone)
      sentences.push_back({"guide.tafl.may_enter", {pieces_of(zone.may_enter), name}});
  };
  describe(options.corners, {"zone", "corner"}, Options{}.corners);
  describe(options.throne, {"zone", "throne"}, Options{}.throne);
  if (officers_have_own_terrain(options)) sentences.push_back({"guide.tafl.officers_differ"});
  return paragraph(std::move(sentences));
}

Phrase capturing_text(const Options& options) {
  return {"guide.tafl.capturing",
          {choice("king_arms", options.king_arms, {"both", "hammer", "anvil", "none"})}};
}

std::vector<Phrase> hostile_sentences(const Options& options) {
  std::vector<Phrase> sentences;
  const auto describe = [&](const Zone& zone, const Arg& name) {
    if (zone.squares.empty()) return;
    PieceSet victims;
    for (const Piece soldier : {attacker, defender}) {
      if (zone.hostile_when_empty.contains(soldier)) victims.insert(soldier);
    }
    sentences.push_back({"guide.tafl.hostile", {pieces_of(victims), name}});
  };
  describe(options.corners, {"zone", "corner"});
  describe(options.throne, {"zone", "throne"});
  return sentences;
}

Phrase king_text(const Options& options) {
  const auto helps = [](const Zone& zone) {
    return !zone.squares.empty() && zone.hostile_when_empty.contains(king);
  };
  const Arg throne = flag("throne_helps", helps(options.throne));
  const Arg corner = flag("corner_helps", helps(options.corners));
  switch (options.king_strength) {
    case KingStrength::everywhere:
      if (options.start.officer_count() > 0) return {"guide.tafl.king_strong_mostly", {throne}};
      return {"guide.tafl.king_strong", {throne, goal_of(options)}};
    case KingStrength::everywhere_but_edge: return {"guide.tafl.king_strong_but_edge", {throne}};
    case KingStrength::near_throne: return {"guide.tafl.king_strong_near_throne", {throne, corner}};
    case KingStrength::on_throne: return {"guide.tafl.king_strong_on_throne", {throne, corner}};
    case KingStrength::nowhere: break;
  }
  return {"guide.tafl.king_weak", {throne, corner}};
}

Phrase endings_text(const Options& options) {
  return {options.twice_is_repetition ? "guide.tafl.endings_twice" : "guide.tafl.endings",
          {choice("repetition", options.repetition,
                  {"draw", "ignored", "mover_wins", "mover_loses", "attackers_win"})}};
}

void add_formations(const Tafl& rules, std::vector<Topic>& topics) {
  const Options& options = rules.options();
  const int size = options.start.size();
  if (options.linnaean_capture)
    topics.push_back({{"guide.title.last_guard"}, {"guide.tafl.last_guard"}});
  if (options.shieldwall != Shieldwall::none) {
    const Example wall{arrange(size, attackers, {{1, 0}, {2, 1}, {3, 1}, {4, 3}}, {{2, 0}, {3, 0}}),
                       {{4, 3}, {4, 0}}};
    topics.push_back({{"guide.title.shieldwall"},
                      {"guide.tafl.shieldwall",
                       {flag("corner_helps", options.shieldwall == Shieldwall::also_against_corner),
                        flag("needs_flank", options.shieldwall_needs_flank)}},
                      first_that(rules, {wall}, takes_any)});
  }
  if (options.edge_fort_wins) {
    const Example fort{arrange(size, defenders, {{1, 3}}, {{1, 0}, {4, 0}, {2, 1}, {3, 4}}, {2, 0}),
                       {{3, 4}, {3, 1}}};
    topics.push_back({{"guide.title.exit_fort"},
                      {"guide.tafl.exit_fort"},
                      first_that(rules, {fort}, ends_by(Reason::exit_fort))});
  }
  if (options.ring_wins) {
    const Example ring{
        arrange(size, attackers, {{0, 1}, {1, 0}, {2, 0}, {1, 2}, {2, 2}, {3, 4}}, {}, {1, 1}),
        {{3, 4}, {3, 1}}};
    topics.push_back({{"guide.title.encirclement"},
                      {"guide.tafl.encirclement"},
                      first_that(rules, {ring}, ends_by(Reason::encircled))});
  }
}

}  // namespace

Guide Tafl::guide() const {
  const int size = profile().size();
  const Board& start = options_.start;
  const Arg defending{"defenders", start.pieces(defenders).count() - 1};
  const Arg attacking{"attackers", start.pieces(attackers).count()};

  const Example to_corner{arrange(size, defenders, {{2, 1}, {1, 3}}, {}, {0, 3}), {{0, 3}, {0, 0}}};
  const Example to_edge{arrange(size, defenders, {{1, 1}, {2, 3}}, {}, {1, 3}), {{1, 3}, {0, 3}}};
  const Example slides{arrange(size, attackers, {{0, 1}}, {{4, 1}}), {{0, 1}, {3, 1}}};
  const Example sandwich{arrange(size, attackers, {{0, 1}, {2, 4}}, {{1, 1}}), {{2, 4}, {2, 1}}};
  const Example cornered{arrange(size, attackers, {{2, 3}}, {{1, 0}}), {{2, 3}, {2, 0}}};
  const Example by_two{arrange(size, attackers, {{1, 1}, {3, 4}}, {}, {2, 1}), {{3, 4}, {3, 1}}};
  const Example by_four{arrange(size, attackers, {{1, 1}, {2, 0}, {2, 2}, {3, 4}}, {}, {2, 1}),
                        {{3, 4}, {3, 1}}};

  const Arg goal = goal_of(options_);
  Guide guide{{"guide.tafl.summary",
               {defending, attacking, goal, {"distinctions", distinctions(options_)}}}};
  auto& topics = guide.topics;
  topics.push_back({{"guide.title.pieces"}, {"guide.tafl.pieces", {defending, attacking}}});
  topics.push_back({{"guide.title.board"}, board_text(options_)});
  topics.push_back({{"guide.title.aim"},
                    {"guide.tafl.aim", {goal, {"first", family.sides[options_.first].name}}},
                    first_that(*this, {options_.goal == Goal::edge ? to_edge : to_corner},
                               ends_by(Reason::king_escaped))});
  topics.push_back({{"guide.title.moving"},
                    moving_text(*this),
                    first_that(*this, {slides}, std::not_fn(takes_any))});
  topics.push_back({{"guide.title.capturing"},
                    capturing_text(options_),
                    first_that(*this, {sandwich}, takes_any)});
  if (auto sentences = hostile_sentences(options_); !sentences.empty()) {
    topics.push_back({{"guide.title.hostile_squares"},
                      paragraph(std::move(sentences)),
                      first_that(*this, {cornered}, takes_any)});
  }
  topics.push_back({{"guide.title.king"},
                    king_text(options_),
                    first_that(*this, {by_two, by_four}, ends_by(Reason::king_captured))});
  add_camps(*this, topics);
  add_berserk_rules(*this, topics);
  add_formations(*this, topics);
  topics.push_back({{"guide.title.endings"}, endings_text(options_)});
  return guide;
}

}  // namespace taflhall::core::tafl
