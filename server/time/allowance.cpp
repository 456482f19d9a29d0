#include "server/time/allowance.hpp"

#include <algorithm>

namespace taflhall {

bool Allowance::spend(Rate rate, Time now) {
  const decltype(full_at_) present = now;
  const auto when_empty = present + rate.interval * rate.burst;
  full_at_ = std::max(full_at_, present);
  if (full_at_ + rate.interval > when_empty) return false;
  full_at_ += rate.interval;
  return true;
}

bool Allowances::spend(const std::string& key, Time now) {
  if (has_passed(std::chrono::seconds(10), last_pruned_, now)) {
    last_pruned_ = now;
    std::erase_if(by_key_, [&](const auto& entry) { return entry.second.is_full(now); });
  }
  const bool has_place = by_key_.size() < max_keys || by_key_.contains(key);
  return (has_place ? by_key_[key] : overflow_).spend(rate_, now);
}

}  // namespace taflhall
