#pragma once

#include "core/board/profile.hpp"
#include "core/network/cells.hpp"

/// What a network is told about a position, besides where each piece stands: what it could not
/// work out for itself, because it depends on long lines and closed shapes. It is all inline, so
/// that it is compiled for each instruction set.
namespace taflhall::core::network {

/// What never changes on a variant's board.
struct Ground {
  explicit Ground(const Profile& profile)
      : corners(profile.corners), special(corners | Cells(profile.throne)) {
    for (int cell = 0; cell < cell_count; ++cell) {
      const Square square = square_of(cell);
      if (profile.start.board.contains(square)) board = board | Cells(square);
      if (profile.start.board.is_edge(square)) edge = edge | Cells(square);
    }
    goals = corners.any() ? corners : edge;
  }

  Cells corners;
  Cells special;
  Cells board;
  Cells edge;
  Cells goals;
};

/// The soldiers of side one, those of side two, and the king.
inline constexpr int role_count = 3;
inline constexpr int kings_role = 2;
using Roles = std::array<Cells, role_count>;

inline Roles roles_of(const Board& board) {
  const Cells king(board.king());
  return {Cells(board.pieces(Side::one)), Cells(board.pieces(Side::two)) - king, king};
}

inline constexpr int measure_count = 36;
using Measures = std::array<std::int16_t, measure_count>;

/// Sets of cells that say something of a move from or to them, such as "next to the king".
inline constexpr int trait_count = 10;
using Traits = std::array<Cells, trait_count>;

class Survey {
 public:
  Survey(const Ground& ground, const Position& position)
      : ground_(ground), position_(position), roles_(roles_of(position.board)) {
    const auto& [ones, twos, king] = roles_;
    empty_ = ground.board - (ones | twos | king);
    const bool is_placing = position.hand[Side::two] > 0;
    reach_ = {is_placing ? empty_ : slide(ones, empty_) - ground.special,
              is_placing ? empty_ : slide(twos, empty_) - ground.special, slide(king, empty_)};
    kings_second_ = slide(reach_[kings_role], empty_);
  }

  [[nodiscard]] const Roles& roles() const { return roles_; }
  /// Where each role can go. In Fidchell it includes the placements that are not allowed.
  [[nodiscard]] const Roles& reach() const { return reach_; }

  [[nodiscard]] Measures measures() const {
    const auto& [ones, twos, king] = roles_;
    const auto& [ones_reach, twos_reach, kings_reach] = reach_;
    const Cells hostile = ground_.special & empty_;
    const Cells sides_two = twos | king;
    Measures measures{};
    std::size_t next = 0;
    const auto add = [&](int value) { measures[next++] = static_cast<std::int16_t>(value); };

    add(position_.turn == Side::one ? 4 : 0);
    add(ones.count());
    add(2 * twos.count());
    add(ones_reach.count() / 2);
    add(twos_reach.count() / 2);
    add((ones_reach & twos_reach).count() / 2);
    add(2 * (ones_reach & striking(twos, ones | hostile)).count());
    add(2 * ((twos_reach | kings_reach) & striking(ones, sides_two | hostile)).count());
    add((ones & diagonal_to(ones)).count());
    add((ones & beside(ones)).count());
    add((twos & diagonal_to(sides_two)).count());
    add((twos & beside(sides_two)).count());
    add((twos & beside(ones)).count());
    add((twos_reach & ground_.edge).count() / 2);
    if (!king.any()) {
      add(position_.hand[Side::one]);
      add(position_.hand[Side::two]);
      add(position_.hand[Side::two] > 0 ? 4 : 0);
      return measures;
    }

    const Cells kings_third = slide(kings_second_, empty_);
    add(kings_reach.count());
    add((kings_reach - ones_reach).count());
    add(2 * (kings_reach & ground_.edge).count());
    add(kings_second_.count() / 2);
    add((kings_second_ & ground_.edge).count());
    add(std::min(2 * (kings_second_ & ground_.goals).count(), 12));
    add(kings_third.count() / 4);
    add(std::min(2 * (kings_third & ground_.goals).count(), 12));
    add(2 * (beside(king) & ones_reach).count());

    // A ring in the making: the cells with an attacker between them and each edge.
    const Cells covered = this->covered();
    add(covered.count() / 4);
    add(2 * (twos - covered).count());
    add((king & covered).any() ? 4 : 0);
    const Cells roaming = flood(king, ground_.board - ones);
    add(roaming.count() / 4);
    add((roaming & ground_.edge).count() / 2);
    add(std::min(2 * (roaming & ground_.goals).count(), 8));
    add(2 * (twos - roaming).count());

    // A fort in the making: the cells that no attacker can walk to.
    const Cells invaded = flood(ones, ground_.board - twos - ground_.corners);
    const Cells sealed = ground_.board - invaded - twos - ground_.corners;
    add(std::min(sealed.count(), 10));
    add(2 * std::min((sealed & ground_.edge).count(), 4));
    add((king & sealed).any() ? 4 : 0);
    add((twos & between(invaded, invaded | hostile)).count());
    add((ones & between(roaming, roaming | hostile)).count());
    add((twos & beside(sealed) & between(invaded, invaded | hostile)).count());
    return measures;
  }

  /// For the side to move.
  [[nodiscard]] Traits traits() const {
    const auto& [ones, twos, king] = roles_;
    const bool is_one = position_.turn == Side::one;
    const Cells own = is_one ? ones : twos | king;
    const Cells enemy = is_one ? twos | king : ones;
    const Cells own_reach = is_one ? reach_[0] : reach_[1] | reach_[kings_role];
    const Cells enemy_reach = is_one ? reach_[1] | reach_[kings_role] : reach_[0];
    const Cells hostile = ground_.special & empty_;
    const Cells kings_ways = reach_[kings_role] | king;
    const bool has_king = king.any();
    return {beside(own),
            diagonal_to(own),
            beside(enemy),
            enemy_reach,
            between(enemy | hostile, enemy_reach),
            striking(enemy - king, own_reach),
            has_king ? beside(king) : between(enemy, enemy),
            has_king ? kings_ways : beside(enemy_reach),
            has_king ? kings_second_ & slide(ground_.goals & kings_second_, empty_)
                     : diagonal_to(enemy),
            has_king ? covered() : striking(own, enemy)};
  }

 private:
  [[nodiscard]] Cells covered() const {
    const Cells& ones = roles_[0];
    const Cells& all = ground_.board;
    return ones | (slide_by<1, 0>(ones, all) & slide_by<-1, 0>(ones, all) &
                   slide_by<0, 1>(ones, all) & slide_by<0, -1>(ones, all));
  }

  const Ground& ground_;
  const Position& position_;
  Roles roles_;
  Cells empty_;
  Roles reach_;
  Cells kings_second_;  // where he can be after two moves
};

/// For each cell, a bit for each trait that it has.
using TraitCodes = std::array<std::uint16_t, cell_count>;

inline TraitCodes codes_of(const Traits& traits, const Cells& wanted) {
  TraitCodes codes{};
  for (int trait = 0; trait < trait_count; ++trait) {
    (traits[trait] & wanted).for_each([&](int cell) {
      codes[cell] = static_cast<std::uint16_t>(codes[cell] | 1 << trait);
    });
  }
  return codes;
}

}  // namespace taflhall::core::network
