#include "clients/cli/view/cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/names.hpp"
#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {

std::string variant_of(const std::string& id, const std::optional<protocol::Variant>& custom) {
  return custom ? fmt::format("{} ({})", custom->name, custom_label(*custom)) : id;
}

std::string variant_of(const protocol::GameCard& card) {
  return variant_of(card.variant, card.custom);
}

std::string players_of(const protocol::GameCard& card) {
  if (card.local.value_or(false)) return "two at one device";
  std::vector<std::string> names;
  for (const auto& [side, player] : card.players) {
    if (player) names.push_back(shown_name(*player));
  }
  return fmt::to_string(fmt::join(names, " v "));
}

std::string terms_of(const protocol::GameCard& card) {
  const std::string terms = terms_text(card.clock, card.rated.value_or(false));
  return card.expires_ms ? terms + ", stands until " + moment_text(*card.expires_ms) : terms;
}

}  // namespace taflhall::cli
