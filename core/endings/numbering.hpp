#pragma once

#include <vector>

#include "core/endings/ending.hpp"

namespace taflhall::core::endings {

inline constexpr int most_men = 5;

/// How many pieces each side has.
struct Balance {
  int more = 0;
  int fewer = 0;

  bool operator==(const Balance&) const = default;
};

/// Numbers the endings of one balance, with either side to move. Those that are turned or mirrored
/// copies of each other share a number.
class Numbering {
 public:
  Numbering(int size, Balance balance);

  [[nodiscard]] std::size_t count() const { return shapes_.size() * lesser_.size() * turns_; }
  [[nodiscard]] std::size_t number_of(Ending ending) const;
  /// Not every number is in use: its ending may be impossible, or belong to another number.
  [[nodiscard]] Ending ending_at(std::size_t number) const;
  /// How many endings share this one's number, from 1 to 8.
  [[nodiscard]] int copies_of(Ending ending) const;

 private:
  static constexpr int symmetries = 8;
  static constexpr int bits = 64;

  /// How to bring an arrangement of the larger side to its standard shape.
  struct Route {
    std::uint32_t shape : 24;
    std::uint32_t ways : symmetries;  // a bit for each symmetry that does it
  };

  [[nodiscard]] Men image(Men men, int symmetry) const;
  /// Its place among all arrangements of as many men.
  [[nodiscard]] std::size_t place_of(Men men) const;

  Balance balance_;
  std::size_t turns_;
  std::array<std::array<Men, bits>, symmetries> images_{};
  std::array<std::array<std::uint32_t, bits>, most_men> skipped_{};  // by the nth man on a square
  std::vector<Route> routes_;
  std::vector<Men> shapes_;
  std::vector<Men> lesser_;  // every arrangement of the smaller side
};

}  // namespace taflhall::core::endings
