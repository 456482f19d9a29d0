#pragma once

#include "protocol/messages.hpp"
#include "server/store/sql.hpp"

/// Each player's choice of what reaches them by which way. Only a choice that was made is stored.
namespace taflhall::server::notice_ways {

/// Bits, which are stored.
using Set = std::int64_t;
inline constexpr Set inbox = 1;
inline constexpr Set push = 2;
inline constexpr Set mail = 4;

using Choices = std::map<std::string, Set>;

/// Throws a Refusal for a kind or a way that does not exist.
Choices parse(const protocol::Ways& ways);

/// None for a player who is banned or gone.
std::optional<Set> wanted(store::Sql& sql, std::string_view player, std::string_view kind);

protocol::Ways all_of(store::Sql& sql, std::string_view player);
void choose(store::Sql& sql, std::string_view player, const Choices& choices);
void erase(store::Sql& sql, std::string_view player);

}  // namespace taflhall::server::notice_ways
