#pragma once

#include "protocol/messages.hpp"

/// The cells that every list of games shares.
namespace taflhall::cli {

std::string variant_of(const std::string& id, const std::optional<protocol::Variant>& custom);
std::string variant_of(const protocol::GameCard& card);
std::string players_of(const protocol::GameCard& card);
std::string terms_of(const protocol::GameCard& card);

}  // namespace taflhall::cli
