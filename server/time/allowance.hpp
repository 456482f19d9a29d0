#pragma once

#include <string>
#include <unordered_map>

#include "server/time/time.hpp"

namespace taflhall {

struct Rate {
  int burst;
  std::chrono::microseconds interval;  // in which one more is earned
};

/// A token bucket, kept as the one moment at which it will be full again.
class Allowance {
 public:
  /// Takes one, if there is one.
  bool spend(Rate rate, Time now);

  [[nodiscard]] bool is_full(Time now) const { return full_at_ <= now; }

 private:
  std::chrono::sys_time<std::chrono::microseconds> full_at_;
};

/// An allowance for each of many keys. A full one is the same as none, and is forgotten.
class Allowances {
 public:
  /// Keys past this many share one allowance.
  static constexpr std::size_t max_keys = 100'000;

  explicit Allowances(Rate rate) : rate_(rate) {}

  bool spend(const std::string& key, Time now);

 private:
  Rate rate_;
  std::unordered_map<std::string, Allowance> by_key_;
  Allowance overflow_;
  Time last_pruned_;
};

}  // namespace taflhall
