#pragma once

#include <span>

#include "core/network/network.hpp"
#include "core/rules/rules.hpp"

namespace taflhall::core::network {

struct Shipped {
  /// The variants that it was trained on. The first names its file.
  std::vector<std::string_view> variants;
  const Network& network;
};

/// The networks that are built into the program.
std::span<const Shipped> shipped();

/// Null unless `rules` are those of a variant with a network, but for the set-up, who begins and
/// what repetition brings, and `position` has no more pieces than that variant.
const Network* network_for(const Rules& rules, const Position& position);

/// Of the variant that a shipped network was trained on. Custom rules may have another.
const Position& usual_start(const Network& network);

}  // namespace taflhall::core::network
