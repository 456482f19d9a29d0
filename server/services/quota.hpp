#pragma once

#include "server/services/services.hpp"
#include "server/time/allowance.hpp"

namespace taflhall::server {

/// How often each address, or each player, may do something. A quota by address should leave room
/// for a whole club behind one router.
class Quota {
 public:
  Quota(const Services& services, Rate rate, words::Phrase when_used_up)
      : services_(services), allowances_(rate), when_used_up_(std::move(when_used_up)) {}

  /// Throws a Refusal if `who` has none left, unless the operator has turned quotas off.
  void spend(const std::string& who) {
    if (services_.settings.has_quotas && !allowances_.spend(who, services_.now()))
      throw Refusal(ErrorCode::rate_limited, when_used_up_);
  }

 private:
  const Services& services_;
  Allowances allowances_;
  words::Phrase when_used_up_;
};

}  // namespace taflhall::server
