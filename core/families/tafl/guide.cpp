#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/families/tafl/tafl.hpp"

namespace taflhall::core::tafl {
namespace {

std::string_view goal_words(const Options& options) {
  return options.goal == Goal::edge ? "any edge" : "a corner";
}

std::string name_pieces(PieceSet pieces) {
  if (pieces == everyone) return "any piece";
  if (pieces == PieceSet{}) return "no piece";
  std::vector<std::string_view> names;
  if (pieces.contains(attacker)) names.emplace_back("attackers");
  if (pieces.contains(defender)) names.emplace_back("defenders");
  if (pieces.contains(king)) names.emplace_back("the king");
  return fmt::format("only {}", fmt::join(names, " and "));
}

std::string capitalised(std::string text) {
  text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

std::string moving_text(const Options& options) {
  std::string text = "Every piece slides any distance along a rank or a file, and never jumps.";
  const auto describe = [&](const Zone& zone, std::string_view name, const Zone& usual) {
    if (zone.squares.empty()) return;
    text += fmt::format(" {} may stop on {}.", capitalised(name_pieces(zone.may_stop)), name);
    if (&zone == &options.throne || zone.may_pass != usual.may_pass) {
      text += fmt::format(" {} may cross it when it is empty.",
                          capitalised(name_pieces(zone.may_pass)));
    }
    if (zone.may_enter != everyone) {
      text +=
          fmt::format(" {} may enter it from outside.", capitalised(name_pieces(zone.may_enter)));
    }
  };
  describe(options.corners, "a corner", Options{}.corners);
  describe(options.throne, "the throne", Options{}.throne);
  return text;
}

std::string capturing_text(const Options& options) {
  constexpr auto arms = std::to_array<std::string_view>({
      "The king takes part like any other piece.",
      "The king captures by moving, but nothing is captured against him.",
      "The king does not capture by moving, but a piece can be captured against him.",
      "The king is unarmed: he takes no part in captures.",
  });
  return fmt::format(
      "Move so that an enemy soldier stands between two of your pieces, in a line, and it is "
      "captured. Stepping in between two enemies is safe. {}",
      arms.at(static_cast<std::size_t>(options.king_arms)));
}

std::string hostile_text(const Options& options) {
  std::vector<std::string> sentences;
  const auto describe = [&](const Zone& zone, std::string_view name) {
    if (zone.squares.empty()) return;
    const bool attacking = zone.hostile_when_empty.contains(attacker);
    const bool defending = zone.hostile_when_empty.contains(defender);
    const auto* victim = attacking ? (defending ? "A soldier of either side" : "An attacker")
                                   : (defending ? "A defender" : "No soldier");
    sentences.push_back(fmt::format("{} can be captured against {}.", victim, name));
  };
  describe(options.corners, "a corner");
  describe(options.throne, "the empty throne");
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string king_text(const Options& options) {
  const bool throne_helps =
      !options.throne.squares.empty() && options.throne.hostile_when_empty.contains(king);
  const bool corner_helps =
      !options.corners.squares.empty() && options.corners.hostile_when_empty.contains(king);
  const auto four =
      fmt::format("four attackers round him{}", throne_helps ? ", or three and the throne" : "");
  const auto two =
      fmt::format("two attackers on opposite sides{}", corner_helps ? ", or one and a corner" : "");
  switch (options.king_strength) {
    case KingStrength::everywhere:
      return fmt::format("The king is captured by {}.{}", four,
                         options.goal == Goal::edge ? "" : " So he is never captured on an edge.");
    case KingStrength::everywhere_but_edge:
      return fmt::format("The king is captured by {}. The edge of the board counts as an attacker.",
                         four);
    case KingStrength::near_throne:
      return fmt::format(
          "On the throne or beside it, the king is captured by {}. Elsewhere it takes {}.", four,
          two);
    case KingStrength::on_throne:
      return fmt::format(
          "On the throne, the king is captured by four attackers round him. Elsewhere it takes "
          "{}{}.",
          two, throne_helps ? ", or one and the empty throne" : "");
    case KingStrength::nowhere: break;
  }
  return fmt::format("The king is captured like a soldier, by {}{}.", two,
                     throne_helps ? ", or one and the empty throne" : "");
}

std::string endings_text(const Options& options) {
  constexpr auto repetition = std::to_array<std::string_view>({
      "The third occurrence of a position, with the same side to move, is a draw.",
      "Repeating a position ends nothing.",
      "Whoever brings about the third occurrence of a position wins.",
      "Whoever brings about the third occurrence of a position loses.",
      "The third occurrence of a position wins for the attackers, so the defenders must not "
      "repeat.",
  });
  return fmt::format("A side with no move loses. {}",
                     repetition.at(static_cast<std::size_t>(options.repetition)));
}

/// The first candidate that is legal and does what `shows` asks: an odd variant gets no picture
/// rather than a wrong one.
template <class Shows>
std::optional<Example> first_that(const Rules& rules, std::initializer_list<Example> candidates,
                                  Shows shows) {
  for (const Example& example : candidates) {
    Position position = example.position;
    if (!rules.object_to(position, example.move) && shows(rules.play(position, example.move)))
      return example;
  }
  return std::nullopt;
}

auto ends_by(Reason reason) {
  return
      [reason](const Effect& effect) { return effect.outcome && effect.outcome->reason == reason; };
}

bool takes_any(const Effect& effect) { return !effect.captures.empty(); }

void add_formations(const Tafl& rules, std::vector<Topic>& topics) {
  const Options& options = rules.options();
  const int size = options.start.size();
  if (options.linnaean_capture) {
    topics.push_back({"The last guard",
                      "When the king is on the throne with attackers on three sides, a defender on "
                      "the fourth can be captured against the throne."});
  }
  if (options.shieldwall != Shieldwall::none) {
    const Example wall{arrange(size, attackers, {{1, 0}, {2, 1}, {3, 1}, {4, 3}}, {{2, 0}, {3, 0}}),
                       {{4, 3}, {4, 0}}};
    topics.push_back(
        {"Shieldwall",
         fmt::format(
             "A row of two or more pieces along an edge is captured whole when each has an enemy "
             "in front of it and both ends are closed{}. {} A king in the row survives.",
             options.shieldwall == Shieldwall::also_against_corner ? ", by an enemy or a corner"
                                                                   : " by enemies",
             options.shieldwall_needs_flank
                 ? "The capturing move must be the one that closes an end."
                 : "Any move that completes this captures."),
         first_that(rules, {wall}, takes_any)});
  }
  if (options.edge_fort_wins) {
    const Example fort{arrange(size, defenders, {{1, 3}}, {{1, 0}, {4, 0}, {2, 1}, {3, 4}}, {2, 0}),
                       {{3, 4}, {3, 1}}};
    topics.push_back({"Exit fort",
                      "The defenders also win when the king is on an edge, can move, and is walled "
                      "in by defenders that can never be captured.",
                      first_that(rules, {fort}, ends_by(Reason::exit_fort))});
  }
  if (options.ring_wins) {
    const Example ring{
        arrange(size, attackers, {{0, 1}, {1, 0}, {2, 0}, {1, 2}, {2, 2}, {3, 4}}, {}, {1, 1}),
        {{3, 4}, {3, 1}}};
    topics.push_back({"Encirclement",
                      "The attackers also win by closing a ring that cuts the king and every "
                      "defender off from the edge.",
                      first_that(rules, {ring}, ends_by(Reason::encircled))});
  }
}

}  // namespace

Guide Tafl::guide() const {
  const int size = profile().size();
  const Board& start = options_.start;
  const int defending = start.pieces(defenders).count() - 1;
  const int attacking = start.pieces(attackers).count();

  const Example to_corner{arrange(size, defenders, {{2, 1}, {1, 3}}, {}, {0, 3}), {{0, 3}, {0, 0}}};
  const Example to_edge{arrange(size, defenders, {{1, 1}, {2, 3}}, {}, {1, 3}), {{1, 3}, {0, 3}}};
  const Example slides{arrange(size, attackers, {{0, 1}}, {{4, 1}}), {{0, 1}, {3, 1}}};
  const Example sandwich{arrange(size, attackers, {{0, 1}, {2, 4}}, {{1, 1}}), {{2, 4}, {2, 1}}};
  const Example cornered{arrange(size, attackers, {{2, 3}}, {{1, 0}}), {{2, 3}, {2, 0}}};
  const Example by_two{arrange(size, attackers, {{1, 1}, {3, 4}}, {}, {2, 1}), {{3, 4}, {3, 1}}};
  const Example by_four{arrange(size, attackers, {{1, 1}, {2, 0}, {2, 2}, {3, 4}}, {}, {2, 1}),
                        {{3, 4}, {3, 1}}};

  Guide guide{fmt::format("A king and {} defender{} against {} attacker{}. The king runs for {}.",
                          defending, defending == 1 ? "" : "s", attacking,
                          attacking == 1 ? "" : "s", goal_words(options_))};
  auto& topics = guide.topics;
  topics.push_back(
      {"The aim",
       fmt::format("The defenders win when their king reaches {}. The attackers win by "
                   "capturing him. The {} move first.",
                   goal_words(options_), family.sides[options_.first].name),
       first_that(*this, {options_.goal == Goal::edge ? to_edge : to_corner},
                  ends_by(Reason::king_escaped))});
  topics.push_back(
      {"Moving", moving_text(options_), first_that(*this, {slides}, std::not_fn(takes_any))});
  topics.push_back(
      {"Capturing", capturing_text(options_), first_that(*this, {sandwich}, takes_any)});
  if (auto text = hostile_text(options_); !text.empty()) {
    topics.push_back(
        {"Hostile squares", std::move(text), first_that(*this, {cornered}, takes_any)});
  }
  topics.push_back({"Capturing the king", king_text(options_),
                    first_that(*this, {by_two, by_four}, ends_by(Reason::king_captured))});
  add_formations(*this, topics);
  topics.push_back({"Other endings", endings_text(options_)});
  return guide;
}

}  // namespace taflhall::core::tafl
