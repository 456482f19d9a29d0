#pragma once

#include "server/explorer/tally.hpp"
#include "server/store/sql.hpp"

/// The stored tallies, from which a position is answered with one short range of an index.
namespace taflhall::server::explorer::tally_table {

/// Adds to what is there.
void add(store::Sql& sql, std::string_view shelf, std::span<const Tally> tallies);

std::vector<Tally> find(store::Sql& sql, std::string_view shelf, std::int64_t position);

}  // namespace taflhall::server::explorer::tally_table
