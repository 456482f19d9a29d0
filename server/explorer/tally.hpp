#pragma once

#include "core/openings/book.hpp"

namespace taflhall::server::explorer {

/// How many of each game's moves are counted.
inline constexpr int counted_plies = 40;

/// A shelf is a set of games that is tallied apart from the others. Its name is stored.
inline constexpr std::string_view server_shelf = "s";
inline constexpr std::string_view archive_shelf = "a";
inline std::string player_shelf(std::string_view player, core::Side side) {
  return std::string(side == core::Side::one ? "1" : "2").append(player);
}

struct Score {
  std::int64_t games = 0;  // with those that have no result
  core::PerSide<std::int64_t> wins;
  std::int64_t draws = 0;

  static Score of(const std::optional<core::Outcome>& outcome);
  Score& operator+=(const Score& other);
};

/// A game that reached a position.
struct Sample {
  std::int64_t number = 0;  // in `explorer_archive` on the archives' shelf, and else in `games`
  int ply = 0;
};

/// What came of one move in one position.
struct Tally {
  static constexpr std::size_t max_samples = 4;

  std::int64_t position = 0;
  std::optional<core::Move> move;  // in standard form; none for the games that ended there
  Score score;
  boost::container::static_vector<Sample, max_samples> samples;  // the newest first
};

/// Sums games in memory, so that each position is written once, and in the index's order.
class TallySheet {
 public:
  void add(std::int64_t number, std::span<const core::openings::Visit> visits, const Score& score);

  /// After the last `add`, and before any tallies are asked for.
  void sort();

  /// In the order of their positions, leaving out those before `first`. It stops after `enough`, at
  /// the end of a position.
  [[nodiscard]] std::vector<Tally> tallies_from(std::int64_t first, std::size_t enough) const;
  [[nodiscard]] std::vector<Tally> tallies() const { return tallies_from(0, marks_.size()); }

 private:
  struct Mark {
    core::openings::Visit visit;
    std::size_t game = 0;
  };
  struct Game {
    std::int64_t number = 0;
    Score score;
  };

  std::vector<Game> games_;
  std::vector<Mark> marks_;
};

/// False for a game with no moves, or one that was called off.
bool was_played(const core::Game& game, const std::optional<core::Outcome>& outcome);

/// The same for games with the same rules, start, moves and winner. It is stored.
std::string fingerprint_of(const core::Game& game, const std::optional<core::Outcome>& outcome);

/// With spaces between them.
std::string text_of(std::span<const core::Move> moves);

/// As a record writes it: "2026.12.25", in UTC.
std::string record_date(std::int64_t at_ms);

}  // namespace taflhall::server::explorer
