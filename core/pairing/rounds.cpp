#include "core/pairing/rounds.hpp"

#include "core/pairing/bracket.hpp"
#include "core/pairing/field.hpp"
#include "core/pairing/round_robin.hpp"
#include "core/pairing/swiss.hpp"

namespace taflhall::core::pairing {

std::vector<Pairing> next_round(const Competition& competition) {
  if (!is_round_over(competition)) return {};
  switch (competition.terms.format) {
    case Format::round_robin: return next_round_robin_rounds(competition);
    case Format::swiss: return next_swiss_round(competition);
    case Format::knockout: return next_knockout_round(competition);
  }
  return {};
}

int planned_rounds(const Competition& competition) {
  switch (competition.terms.format) {
    case Format::round_robin: return round_robin_rounds(competition);
    case Format::swiss: return swiss_rounds(competition);
    case Format::knockout: return rounds_to_find_winner(starters(competition));
  }
  return 0;
}

}  // namespace taflhall::core::pairing
