#include "core/network/shipped.hpp"

#include "core/families/tafl/tafl.hpp"
#include "core/variants/variants.hpp"

static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(taflhall::core::network::Network) == 526848, "as many bytes are read below");

// Read-only data of the program's file, so a network takes no memory until it is used.
#define TAFLHALL_EMBED(name)                              \
  asm(".pushsection .rodata\n.balign 64\ntaflhall_" #name \
      ":\n"                                               \
      ".incbin \"" TAFLHALL_WEIGHTS "/" #name             \
      ".net\", 0, 526848\n"                               \
      ".popsection\n/* " TAFLHALL_WEIGHTS_HASH " */");    \
  extern "C" [[gnu::visibility("hidden")]] const taflhall::core::network::Network taflhall_##name

TAFLHALL_EMBED(hnefatafl);
TAFLHALL_EMBED(copenhagen);
TAFLHALL_EMBED(fidchell);
TAFLHALL_EMBED(brandubh);
TAFLHALL_EMBED(tablut);

namespace taflhall::core::network {
namespace {

bool play_alike(const Rules& rules, const Rules& preset) {
  if (&rules.profile().family != &preset.profile().family ||
      rules.profile().size() != preset.profile().size())
    return false;
  const auto* ours = dynamic_cast<const tafl::Tafl*>(&rules);
  if (ours == nullptr) return true;
  const tafl::Options& usual = dynamic_cast<const tafl::Tafl&>(preset).options();
  tafl::Options options = ours->options();
  options.start = usual.start;
  options.first = usual.first;
  options.repetition = usual.repetition;
  return !ours->has_berserk_features() && options == usual;
}

bool has_no_more_pieces(const Position& position, const Position& start) {
  return std::ranges::all_of(both_sides, [&](Side side) {
    return position.board.pieces(side).count() + position.hand[side] <=
           start.board.pieces(side).count() + start.hand[side];
  });
}

}  // namespace

std::span<const Shipped> shipped() {
  static const std::array<Shipped, 5> all{{
      {{"hnefatafl"}, taflhall_hnefatafl},
      {{"copenhagen", "fetlar"}, taflhall_copenhagen},
      {{"fidchell"}, taflhall_fidchell},
      {{"brandubh"}, taflhall_brandubh},
      {{"tablut", "tablut-attackers-first"}, taflhall_tablut},
  }};
  return all;
}

const Network* network_for(const Rules& rules, const Position& position) {
  for (const auto& [variants, network] : shipped()) {
    for (const std::string_view id : variants) {
      const SharedRules preset = find_preset(id);
      if (play_alike(rules, *preset) && has_no_more_pieces(position, preset->profile().start))
        return &network;
    }
  }
  return nullptr;
}

const Position& usual_start(const Network& network) {
  const auto found =
      std::ranges::find(shipped(), &network, [](const Shipped& one) { return &one.network; });
  return find_preset(found->variants.front())->profile().start;
}

}  // namespace taflhall::core::network
