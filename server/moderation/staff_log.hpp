#pragma once

#include "protocol/messages.hpp"
#include "server/store/players.hpp"

/// Who on the staff did what.
namespace taflhall::server::staff_log {

inline constexpr std::int64_t entries_kept = 100'000;

/// Whatever does not apply is empty.
struct Act {
  std::string action;
  store::PlayerRecord player;
  std::string game;
  std::string tournament;
  std::string detail;
};

/// `by` is empty for the operator.
void add(store::Sql& sql, const store::PlayerRecord& by, std::int64_t at_ms, const Act& act);

protocol::StaffLog page(store::Sql& sql, std::int64_t before, std::int64_t limit);

/// What they said goes with a closed account, as its chat does.
void erase_lines_of(store::Sql& sql, const std::string& player);

}  // namespace taflhall::server::staff_log
