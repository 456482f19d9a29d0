#pragma once

#include "server/services/services.hpp"

namespace taflhall::server {

protocol::Player player_view(const store::PlayerRecord& record);

/// The player whom an id or an account's name stands for. Throws a Refusal if there is none.
Task<store::PlayerRecord> find_player(const Services& services, const std::string& id_or_name);

Refusal name_taken();
Refusal banned();

}  // namespace taflhall::server
