#pragma once

#include <tl/expected.hpp>

#include "protocol/json.hpp"

/// Pure code returns its refusals. An operation turns one into its reply with `require`.
namespace taflhall::server {

using protocol::ErrorCode;

template <class T>
using Refusable = tl::expected<T, protocol::Error>;

inline tl::unexpected<protocol::Error> refusal(ErrorCode code, const words::Phrase& phrase) {
  return tl::make_unexpected(protocol::error(code, phrase));
}

inline auto no_such_game() { return refusal(ErrorCode::no_such_game, {"error.no_such_game"}); }

inline auto account_required() {
  return refusal(ErrorCode::account_required, {"error.rated_needs_accounts"});
}

inline auto not_a_player() { return refusal(ErrorCode::not_a_player, {"error.not_a_player"}); }

}  // namespace taflhall::server
