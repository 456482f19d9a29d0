#pragma once

#include "server/services/services.hpp"

namespace taflhall::server {

/// Decides when this node is cut off from a shared store. Clocks run on while any node has the
/// database, so this one's players must go there. If none has it they are better off staying, and
/// play on the moment that it is back. A node cannot ask the others which it is, so it goes by
/// signs.
class DatabaseWatch {
 public:
  static constexpr Duration probe_period = std::chrono::seconds(1);
  /// When another node was running, and the database went without a word.
  static constexpr Duration short_patience = std::chrono::seconds(2);
  /// Otherwise. There is still a limit, as a new node or a new primary may have taken over.
  static constexpr Duration long_patience = std::chrono::seconds(20);

  explicit DatabaseWatch(Services& services);

  [[nodiscard]] bool is_cut_off() const { return is_cut_off_; }

 private:
  Task<> probe();
  Task<> report_encryption();

  const Services& services_;
  std::optional<Time> failing_since_;
  bool has_company_ = false;
  bool has_heard_farewell_ = false;
  bool is_probing_ = false;
  bool is_cut_off_ = false;
};

}  // namespace taflhall::server
