#include "core/network/evaluator.hpp"

// The compiler turns the loops over a row into vector instructions. `flatten` draws all that a
// function calls into it, and so compiles that again for the function's own instruction set.
#if defined(__x86_64__)
#define TAFLHALL_AVX2 [[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]]
#else
#define TAFLHALL_AVX2
#endif

namespace taflhall::core::network {
namespace {

using Row = Network::Row;

/// A sum may wrap round on the way, which does no harm once every change is in.
void add(Row& sums, const Row& row, std::int16_t times) {
  using Lanes = std::uint16_t __attribute__((vector_size(32)));
  constexpr std::size_t lanes = sizeof(Lanes) / sizeof(std::uint16_t);
#pragma GCC unroll 8
  for (std::size_t first = 0; first < hidden_size; first += lanes) {
    Lanes sum;
    Lanes added;
    std::memcpy(&sum, &sums[first], sizeof(sum));
    std::memcpy(&added, &row[first], sizeof(added));
    sum += added * static_cast<std::uint16_t>(times);
    std::memcpy(&sums[first], &sum, sizeof(sum));
  }
}

int dot(const Row& activations, const Row& row) {
  int sum = 0;
  for (int unit = 0; unit < hidden_size; ++unit) sum += activations[unit] * row[unit];
  return sum / activation_unit;
}

}  // namespace

Instructions best_instructions() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Instructions::avx2;
#endif
  return Instructions::portable;
}

Evaluator::Evaluator(const Network& network, const Profile& profile, Instructions instructions)
    : network_(network),
      ground_(profile),
      instructions_(instructions),
      sums_(network.inputs[input::bias]) {}

Row Evaluator::activate(const Survey& survey) {
  const Roles& roles = survey.roles();
  const Measures measures = survey.measures();
  const auto& inputs = network_.inputs;

  Row sums = sums_;
  for (int role = 0; role < role_count; ++role) {
    (roles[role] - roles_[role]).for_each([&](int cell) {
      add(sums, inputs[input::piece(role, cell)], 1);
    });
    (roles_[role] - roles[role]).for_each([&](int cell) {
      add(sums, inputs[input::piece(role, cell)], -1);
    });
  }
  // Listed first, since a branch for each would be mispredicted half the time.
  std::array<int, measure_count> changed;
  int changes = 0;
  for (int measure = 0; measure < measure_count; ++measure) {
    changed[changes] = measure;
    changes += measures[measure] != measures_[measure] ? 1 : 0;
  }
  for (int change = 0; change < changes; ++change) {
    const int measure = changed[change];
    add(sums, inputs[input::first_measure + measure],
        static_cast<std::int16_t>(measures[measure] - measures_[measure]));
  }
  sums_ = sums;

  const bool king_stands = (roles[kings_role] & roles_[kings_role]).any();
  Row offset_sums = king_stands ? offset_sums_ : Row{};
  roles[kings_role].for_each([&](int king) {
    for (int role = 0; role < kings_role; ++role) {
      const Cells counted = king_stands ? roles_[role] : Cells();
      (roles[role] - counted).for_each([&](int cell) {
        add(offset_sums, inputs[input::offset(role, cell, king)], 1);
      });
      (counted - roles[role]).for_each([&](int cell) {
        add(offset_sums, inputs[input::offset(role, cell, king)], -1);
      });
    }
  });
  offset_sums_ = offset_sums;
  roles_ = roles;
  measures_ = measures;

  Row activations;
  for (int unit = 0; unit < hidden_size; ++unit) {
    const auto sum = static_cast<std::int16_t>(sums[unit] + offset_sums[unit]);
    const std::int16_t held = std::clamp<std::int16_t>(sum, 0, weight_unit);
    // Scaled so that the square is the high half of a product, which is one instruction.
    const auto scaled = static_cast<std::int16_t>(held * 4);
    static_assert((4 * weight_unit * 4 * weight_unit) >> 16 == activation_unit);
    activations[unit] = static_cast<std::int16_t>((scaled * scaled) >> 16);
  }
  return activations;
}

[[gnu::flatten]] int Evaluator::evaluate_here(const Position& position) {
  const int value = dot(activate(Survey(ground_, position)), network_.value[position.turn]);
  return position.turn == Side::one ? value : -value;
}

[[gnu::flatten]] void Evaluator::rate_here(const Position& position, MoveRatings& ratings) {
  const Survey survey(ground_, position);
  const Row activations = activate(survey);
  const int soldiers = position.turn == Side::one ? 0 : 1;
  const Cells king = position.turn == Side::two ? survey.roles()[kings_role] : Cells();
  const Cells kings_reach = king.any() ? survey.reach()[kings_role] : Cells();
  const TraitCodes codes = codes_of(
      survey.traits(), survey.roles()[soldiers] | survey.reach()[soldiers] | king | kings_reach);
  const auto rate = [&](int end, int role, const Cells& cells, std::array<int, cell_count>& rated) {
    cells.for_each([&](int cell) {
      rated[cell] = dot(activations, network_.cell_ratings[end][role][cell]) +
                    network_.trait_ratings[end][role][codes[cell]];
    });
  };
  ratings.king_ = position.board.king();
  rate(origin, soldiers, survey.roles()[soldiers], ratings.from_);
  rate(origin, kings_role, king, ratings.from_);
  rate(destination, soldiers, survey.reach()[soldiers], ratings.to_[0]);
  rate(destination, kings_role, kings_reach, ratings.to_[1]);
}

TAFLHALL_AVX2 int Evaluator::evaluate_with_avx2(const Position& position) {
  return evaluate_here(position);
}

TAFLHALL_AVX2 void Evaluator::rate_with_avx2(const Position& position, MoveRatings& ratings) {
  rate_here(position, ratings);
}

int Evaluator::evaluate(const Position& position) {
  return instructions_ == Instructions::avx2 ? evaluate_with_avx2(position)
                                             : evaluate_here(position);
}

void Evaluator::rate_moves(const Position& position, MoveRatings& ratings) {
  return instructions_ == Instructions::avx2 ? rate_with_avx2(position, ratings)
                                             : rate_here(position, ratings);
}

}  // namespace taflhall::core::network
