#include "core/endings/numbering.hpp"

#include <cassert>
#include <utility>

namespace taflhall::core::endings {
namespace {

std::uint32_t ways_to_choose(int chosen, int from) {
  std::uint32_t ways = 1;
  for (int taken = 0; taken < chosen; ++taken) ways = ways * (from - taken) / (taken + 1);
  return ways;
}

/// Adds `placed` with each way to put `count` more men on `squares`, in ascending order.
void list_arrangements(Men squares, int count, Men placed, std::vector<Men>& all) {
  if (count == 0) return all.push_back(placed);
  for (Men rest = squares; rest != 0; rest &= rest - 1) {
    const Men highest = rest & -rest;
    list_arrangements(squares & (highest - 1), count - 1, placed | highest, all);
  }
}

}  // namespace

Numbering::Numbering(int size, Balance balance)
    : balance_(balance), turns_(balance.more == balance.fewer ? 1 : 2) {
  assert(size <= largest_board && balance.fewer <= balance.more && balance.more <= most_men);
  for (int square = 0; square < size * size; ++square) {
    int file = square % size;
    int rank = square / size;
    const int place = rank * stride + file;
    for (int man = 0; man < most_men; ++man) skipped_[man][place] = ways_to_choose(man + 1, square);
    for (int symmetry = 0; symmetry < symmetries; symmetry += 2) {
      images_[symmetry][place] = man_at(file, rank);
      images_[symmetry + 1][place] = man_at(size - 1 - file, rank);
      file = size - 1 - std::exchange(rank, file);
    }
  }

  list_arrangements(all_squares(size), balance.fewer, 0, lesser_);
  std::vector<Men> greater;
  list_arrangements(all_squares(size), balance.more, 0, greater);
  routes_.reserve(greater.size());
  for (const Men men : greater) {
    Men least = men;
    for (int symmetry = 1; symmetry < symmetries; ++symmetry)
      least = std::min(least, image(men, symmetry));
    std::uint32_t ways = 0;
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
      if (image(men, symmetry) == least) ways |= bit(symmetry);
    }
    const auto shape = least == men ? shapes_.size() : routes_[place_of(least)].shape;
    if (least == men) shapes_.push_back(men);
    routes_.push_back({static_cast<std::uint32_t>(shape) & 0xFF'FFFF, ways & 0xFF});
  }
}

std::size_t Numbering::number_of(Ending ending) const {
  const bool more_moves = std::popcount(ending.mover) == balance_.more;
  const Route route = routes_[place_of(more_moves ? ending.mover : ending.waiter)];
  std::size_t place = lesser_.size();
  for_each_bit(route.ways, [&](int symmetry) {
    place = std::min(place, place_of(image(more_moves ? ending.waiter : ending.mover, symmetry)));
  });
  return (route.shape * lesser_.size() + place) * turns_ + (more_moves ? 0 : 1);
}

Ending Numbering::ending_at(std::size_t number) const {
  const Men greater = shapes_[number / turns_ / lesser_.size()];
  const Men lesser = lesser_[number / turns_ % lesser_.size()];
  return number % turns_ == 0 ? Ending{greater, lesser} : Ending{lesser, greater};
}

int Numbering::copies_of(Ending ending) const {
  int unchanged = 1;
  for (int symmetry = 1; symmetry < symmetries; ++symmetry) {
    if (image(ending.mover, symmetry) == ending.mover &&
        image(ending.waiter, symmetry) == ending.waiter)
      ++unchanged;
  }
  return symmetries / unchanged;
}

Men Numbering::image(Men men, int symmetry) const {
  Men moved = 0;
  for (; men != 0; men &= men - 1) moved |= images_[symmetry][std::countr_zero(men)];
  return moved;
}

std::size_t Numbering::place_of(Men men) const {
  std::size_t place = 0;
  for (int man = 0; men != 0; men &= men - 1) place += skipped_[man++][std::countr_zero(men)];
  return place;
}

}  // namespace taflhall::core::endings
