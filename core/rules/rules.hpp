#pragma once

#include <memory>

#include "core/board/move.hpp"
#include "core/board/profile.hpp"
#include "core/notation/fault.hpp"
#include "core/rules/guide.hpp"
#include "core/rules/objection.hpp"
#include "core/rules/outcome.hpp"
#include "core/rules/strategy.hpp"

namespace taflhall::core {

struct Effect {
  Captures captures;  // sorted; never the king, who stays in the final position
  std::optional<Outcome> outcome;
};

/// One variant's rules. Immutable, so any number of games and threads may share one.
class Rules {
 public:
  explicit Rules(Profile profile) : profile_(std::move(profile)) {}
  virtual ~Rules() = default;

  [[nodiscard]] const Profile& profile() const { return profile_; }

  /// Every option as text, from which parse_rules() makes equal rules.
  [[nodiscard]] std::string rules_string() const { return rules_string_from(profile_.start); }

  /// The same with another start, as far as the family's rules strings give one.
  [[nodiscard]] virtual std::string rules_string_from(const Position& start) const = 0;

  [[nodiscard]] virtual Guide guide() const = 0;
  /// What a search needs to know of this family. It must not outlive the rules.
  [[nodiscard]] virtual std::unique_ptr<Strategy> strategy() const = 0;

  /// Appends the legal moves of a position in which the game is not over.
  virtual void list_moves(const Position& position, MoveList& moves) const = 0;
  [[nodiscard]] virtual int count_moves(const Position& position) const;

  [[nodiscard]] virtual std::optional<Objection> object_to(const Position& position,
                                                           Move move) const = 0;

  /// Makes a legal move, without allocating. Ask `position.turn` who is next: turns do not always
  /// alternate.
  virtual Effect play(Position& position, Move move) const = 0;

  /// Whether a legal move loses the very piece that makes it.
  [[nodiscard]] virtual bool is_fatal(const Position& position, Move move) const = 0;

  /// Whether a legal move goes over a piece.
  [[nodiscard]] static bool is_jump(const Position& position, Move move);

  /// False for a side that no play at all could give the win, as with a lone Fidchell piece.
  [[nodiscard]] virtual bool could_win(const Position& /*position*/, Side /*side*/) const {
    return true;
  }

  /// The endings that depend on the game's past, given how often `position` has now occurred.
  [[nodiscard]] virtual std::optional<Outcome> stalemate(const Position& position,
                                                         int occurrences) const = 0;

  /// Whether a game can start from `position`.
  [[nodiscard]] Checked<void> check_setup(const Position& position) const;

 protected:
  [[nodiscard]] virtual Checked<void> check_arrangement(const Position& position) const = 0;

  /// The ending that `position` shows with no regard to the move that led to it.
  [[nodiscard]] virtual std::optional<Outcome> standing_outcome(const Position& position) const = 0;

  /// What both families ask of a move: one's own piece, a straight line and a clear path.
  static std::optional<Objection> object_to_slide(const Position& position, Move move);

 private:
  Profile profile_;
};

using SharedRules = std::shared_ptr<const Rules>;

/// One step of a straight move.
constexpr Direction direction_of(Move move) {
  const auto sign = [](int value) { return value == 0 ? 0 : (value > 0 ? 1 : -1); };
  return {sign(move.to.file - move.from.file), sign(move.to.rank - move.from.rank)};
}

}  // namespace taflhall::core
