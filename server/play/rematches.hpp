#pragma once

#include "server/feed/feed_consumer.hpp"
#include "server/ratings/ratings.hpp"

namespace taflhall::server {

/// The new game that follows from an agreed rematch. The request that agrees starts it, and so does
/// the feed, in case the server dies in between.
class Rematches {
 public:
  Rematches(Services& services, Rooms& rooms, Ratings& ratings);

  /// The same on every node.
  [[nodiscard]] std::string id_after(const std::string& game) const;

  /// Safe to repeat.
  Task<> start(const std::string& finished_game);

  /// Has those on this node who follow the game follow its rematch too, just after `start`.
  void bring_audience(const std::string& finished_game);

 private:
  Task<stored::Player> as_named_now(stored::Player player);
  Task<> join_in(std::string finished_game);
  Task<store::Feed::Effects> start_agreed(const FeedConsumer::Entries& entries);

  const Services& services_;
  Rooms& rooms_;
  Ratings& ratings_;
  FeedConsumer feed_;
};

}  // namespace taflhall::server
