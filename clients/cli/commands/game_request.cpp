#include "clients/cli/commands/game_request.hpp"

#include <charconv>

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/commands/variant_text.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

protocol::BySide<int> read_hand(const std::vector<std::string>& entries,
                                const protocol::Variant& variant) {
  protocol::BySide<int> hand;
  for (const std::string& side : variant.sides) hand[side] = 0;
  for (const std::string& entry : entries) {
    const auto equals = entry.find('=');
    const char* end = entry.data() + entry.size();
    int count = 0;
    const auto read = std::from_chars(entry.data() + equals + 1, end, count);
    if (equals == std::string::npos || read.ec != std::errc() || read.ptr != end) {
      throw Failure(fmt::format("--hand takes counts such as gold=2,silver=2, not {}.",
                                text::excerpt(entry)));
    }
    hand[lowercase(entry.substr(0, equals))] = count;
  }
  return hand;
}

}  // namespace

protocol::Setup setup_for(const SetupOptions& options, const protocol::Variant& variant) {
  if (!options.position) return variant.start;
  protocol::Setup setup{*options.position, lowercase(options.turn.value_or(variant.start.turn))};
  if (!options.hand.empty()) setup.hand = read_hand(options.hand, variant);
  return setup;
}

protocol::Create create_request(Session& session, const NewGameOptions& options) {
  protocol::Create request{.variant = variant_to_ask_for(session, options.variant),
                           .is_private = options.is_private,
                           .key = random_key(),
                           .clock = options.clock,
                           .rated = options.rated,
                           .opponent = options.opponent,
                           .computer = options.computer};
  if (options.opponent && !options.is_private) request.listed = true;
  if (options.side) request.side = lowercase(*options.side);
  if (options.setup.position)
    request.setup = setup_for(options.setup, describe_variant(session, options.variant));
  return request;
}

}  // namespace taflhall::cli
