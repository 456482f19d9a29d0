#pragma once

#include <span>

#include "server/store/chat.hpp"

namespace taflhall::server {

/// A room's copy of its game's recent chat, and how far that has come.
class RoomChat {
 public:
  [[nodiscard]] std::span<const store::ChatLine> lines() const { return lines_; }

  /// Whether the store must be read before these are all the lines.
  [[nodiscard]] bool is_behind() const { return !is_loaded_ || stored_ > held_; }
  [[nodiscard]] std::int64_t stored() const { return stored_; }
  void note_stored(std::int64_t number) { stored_ = std::max(stored_, number); }

  /// False, and it is left out, unless it is the very next line.
  bool add(const store::ChatLine& line);
  /// Takes a reading that began when `stored()` was `number`, and gives the lines that are new.
  std::span<const store::ChatLine> load(std::vector<store::ChatLine> lines, std::int64_t number);
  void forget(const std::string& player_id);

 private:
  std::vector<store::ChatLine> lines_;
  std::int64_t held_ = 0;    // the latest number here, or erased
  std::int64_t stored_ = 0;  // the latest heard of
  bool is_loaded_ = false;
};

}  // namespace taflhall::server
