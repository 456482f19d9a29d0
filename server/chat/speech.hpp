#pragma once

#include <deque>

#include "server/services/services.hpp"

namespace taflhall::server {

/// What every chat has in common: who may say what, how often, and that a repeat says nothing.
class Speech {
 public:
  static constexpr int lines_by_player = 5;
  static constexpr std::chrono::seconds window{10};

  struct Remark {
    std::string place;  // the game's or the tournament's id
    store::ChatLine line;
    std::optional<std::string> key;
  };

  explicit Speech(Services& services);

  /// None if it has been said already. Throws a Refusal if it may not be.
  Task<std::optional<Remark>> admit(const Actor& actor, const std::string& place,
                                    const std::string& text, const std::optional<std::string>& key);

  /// Stores it, in a place that is known to exist, and gives the line as numbered.
  Task<store::ChatLine> keep(store::Chat::Venue venue, const Remark& remark);

 private:
  bool may_speak(const std::string& player_id);

  const Services& services_;
  std::deque<std::pair<Time, std::string>> recent_;  // who spoke within the window, oldest first
  std::unordered_map<std::string, int> recent_counts_;
};

}  // namespace taflhall::server
