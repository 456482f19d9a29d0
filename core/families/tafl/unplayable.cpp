#include "core/families/tafl/unplayable.hpp"

#include "core/notation/scan.hpp"

namespace taflhall::core::tafl {

Checked<void> refuse_unplayable_pieces(std::string_view position) {
  for (const char& symbol : position) {
    const words::Arg where{"where", std::string_view(&symbol, 1)};
    if (scan::to_lower(symbol) == 'm') return fault({"rules.unplayable.mercenaries", {where}});
    if (scan::to_lower(symbol) == 'g') return fault({"rules.unplayable.guards", {where}});
    if (symbol == 'k') return fault({"rules.unplayable.attacking_king", {where}});
  }
  return {};
}

}  // namespace taflhall::core::tafl
