#include "core/openings/book.hpp"

#include <algorithm>

#include "core/variants/variants.hpp"

namespace taflhall::core::openings {
namespace {

/// SplitMix64's. Board::hash will not do, since it is free to change between releases.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits += 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

std::uint64_t seed_of(std::string_view text) {
  std::uint64_t seed = 0;
  for (const unsigned char letter : text) seed = scramble(seed ^ letter);
  return seed;
}

std::uint64_t code_of(Piece piece, bool is_running, Square square) {
  const auto field = [](auto value, int place) {
    return std::uint64_t{static_cast<std::uint8_t>(value)} << (8 * place);
  };
  return scramble(field(is_running, 4) | field(piece.kind, 3) | field(piece.side, 2) |
                  field(square.file, 1) | field(square.rank, 0));
}

bool keeps_terrain(Symmetry symmetry, const Profile& profile) {
  const auto is_kept = [&](const SquareSet& squares) {
    return !squares.any(
        [&](Square square) { return !squares.contains(symmetry.of(square, profile.size())); });
  };
  return is_kept(profile.corners) && is_kept(profile.throne) &&
         std::ranges::all_of(profile.camps.values, is_kept);
}

std::pair<int, int> reading_order(Move move) { return {move.from.index(), move.to.index()}; }

}  // namespace

Move StandardForm::standard(Move move) const {
  Move least = ways_.front().of(move, size_);
  for (const Symmetry way : ways_) least = std::min(least, way.of(move, size_));
  return least;
}

std::vector<Move> StandardForm::moves_for(Move standard) const {
  std::vector<Move> moves;
  for (const Symmetry way : ways_) moves.push_back(way.inverse().of(standard, size_));
  std::ranges::sort(moves, {}, reading_order);
  moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
  return moves;
}

Book::Book(const Rules& rules) : rules_(rules), seed_(seed_of(reference_to(rules))) {
  for (int number = 0; number < Symmetry::count; ++number) {
    const Symmetry symmetry = Symmetry::numbered(number);
    if (keeps_terrain(symmetry, rules.profile())) symmetries_.push_back(symmetry);
  }
}

StandardForm Book::form_of(const Position& position) const {
  const Board& board = position.board;
  std::array<std::uint64_t, Symmetry::count> sums{};
  for (const Side side : both_sides) {
    board.pieces(side).for_each([&](Square square) {
      const Piece piece{board.kind_at(square), side};
      for (std::size_t n = 0; n < symmetries_.size(); ++n)
        sums[n] +=
            code_of(piece, square == position.runner, symmetries_[n].of(square, board.size()));
    });
  }
  const std::uint64_t least = std::ranges::min(std::span(sums).first(symmetries_.size()));
  Symmetries ways;
  for (std::size_t n = 0; n < symmetries_.size(); ++n) {
    if (sums[n] == least) ways.push_back(symmetries_[n]);
  }
  const std::uint64_t rest = std::uint64_t{position.hand[Side::one]} << 16 |
                             std::uint64_t{position.hand[Side::two]} << 8 |
                             static_cast<std::uint64_t>(position.turn);
  const std::uint64_t key = scramble(least ^ scramble(seed_ ^ rest));
  return {static_cast<std::int64_t>(key >> 1), ways, board.size()};
}

std::vector<Visit> Book::visits(Position position, std::span<const Move> moves, int depth) const {
  std::vector<Visit> visits;
  for (int ply = 0; ply < depth; ++ply) {
    const bool is_last = ply == std::ssize(moves) || rules_.object_to(position, moves[ply]);
    const StandardForm form = form_of(position);
    if (std::ranges::find(visits, form.key(), &Visit::key) == visits.end())
      visits.push_back(
          {form.key(), is_last ? std::nullopt : std::optional(form.standard(moves[ply])), ply});
    if (is_last) break;
    rules_.play(position, moves[ply]);
  }
  return visits;
}

std::string reference_to(const Rules& rules) {
  return rules.profile().id == custom_id ? rules.rules_string() : rules.profile().id;
}

std::vector<Move> moves_of(const Game& game) {
  std::vector<Move> moves(game.history().size());
  std::ranges::transform(game.history(), moves.begin(), &Ply::move);
  return moves;
}

}  // namespace taflhall::core::openings
