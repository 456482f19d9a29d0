#pragma once

#include <tl/expected.hpp>

#include "protocol/messages.hpp"

namespace taflhall::hall {

using protocol::ErrorCode;

template <class T>
using Refusable = tl::expected<T, protocol::Error>;

inline tl::unexpected<protocol::Error> refusal(ErrorCode code, std::string message) {
  return tl::unexpected<protocol::Error>({code, std::move(message)});
}

inline protocol::Error store_unavailable() {
  return {ErrorCode::unavailable, "The server cannot reach its storage. Try again in a moment."};
}

inline protocol::Error server_is_full() {
  return {ErrorCode::unavailable, "This server has as many games as it can hold. Try again later."};
}

inline protocol::Error no_such_game() {
  return {ErrorCode::no_such_game, "There is no game with that id on this server."};
}

inline protocol::Error name_taken() {
  return {ErrorCode::name_taken, "That name, or one very like it, belongs to an account."};
}

inline protocol::Error banned() {
  return {ErrorCode::banned, "The operator has banned you from this server."};
}

inline auto account_required() {
  return refusal(ErrorCode::account_required, "Both players need an account for a rated game.");
}

inline auto not_a_player() {
  return refusal(ErrorCode::not_a_player, "You have no seat in this game.");
}

}  // namespace taflhall::hall
