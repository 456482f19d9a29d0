#pragma once

#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "server/disk_format/values.hpp"

/// What a tournament's log can say, and its card.
namespace taflhall::stored::tournament {

enum class Format { round_robin, swiss, knockout };
enum class Admission { open, link, invitation };
enum class Status { open, playing, over };
enum class Withdrawal { left, removed, no_show, departed };
enum class Cancellation { organiser, too_few, neglected, staff };

struct Created {
  static constexpr std::string_view type = "created";
  std::string name;
  Format format{};
  std::string variant;
  std::string rules;  // spelled out, as a game's are
  std::optional<TimeControl> clock;
  bool is_rated = false;
  Admission admission{};
  bool is_over_the_board = false;
  Player organiser;
  std::optional<int> rounds;
  std::optional<int> groups;
  std::optional<int> advancing;
  std::optional<std::int64_t> starts_ms;
  std::optional<std::string> description;
};

struct Invited {
  static constexpr std::string_view type = "invited";
  Player player;
};

struct Uninvited {
  static constexpr std::string_view type = "uninvited";
  std::string player;
};

/// For the first time, or again after a withdrawal.
struct Entered {
  static constexpr std::string_view type = "entered";
  Player player;
};

struct Withdrew {
  static constexpr std::string_view type = "withdrew";
  std::string player;
  Withdrawal why{};
};

/// They go by another name, or have registered.
struct Renamed {
  static constexpr std::string_view type = "renamed";
  Player player;
};

/// By correspondence: the entrant has made a move since they were last paired.
struct Appeared {
  static constexpr std::string_view type = "appeared";
  int entrant = 0;
};

/// The entrants have been told that it is about to start.
struct Reminded {
  static constexpr std::string_view type = "reminded";
};

struct Started {
  static constexpr std::string_view type = "started";
  std::vector<Player> seeds;  // from here on, entrants are numbered in this order
};

struct Pairing {
  int round = 0;
  int group = 0;
  int slot = 0;
  int first = 0;
  std::optional<int> second;
  std::optional<bool> is_decider;
};

/// Spelled out, so that a better way of pairing leaves this tournament as it was.
struct Paired {
  static constexpr std::string_view type = "paired";
  std::vector<Pairing> pairings;
};

/// One of a pairing's two games.
struct LegId {
  int pairing = 0;
  int leg = 0;
};

struct Call {
  LegId leg;
  std::string game;
};

/// These games are to be opened. Each has its id before it exists, so none is made twice.
struct Called {
  static constexpr std::string_view type = "called";
  std::vector<Call> calls;
};

struct Opened {
  static constexpr std::string_view type = "opened";
  std::vector<LegId> legs;
};

struct Score {
  int first = 0;  // half points, for the pairing's first player and its second
  int second = 0;
  std::string reason;  // as a game's
  std::optional<int> moves;
};

/// A game has ended of itself.
struct Played {
  static constexpr std::string_view type = "played";
  LegId leg;
  Score score;
  std::vector<int> movers;  // the entrants who made a move
};

/// A score from outside the game, which stands whatever becomes of that.
struct Ruled {
  static constexpr std::string_view type = "ruled";
  LegId leg;
  Score score;
  std::optional<std::string> ruling;
};

/// These games have been ended, for a ruling or a cancellation.
struct Closed {
  static constexpr std::string_view type = "closed";
  std::vector<LegId> legs;
};

struct Paused {
  static constexpr std::string_view type = "paused";
  bool is_paused = false;
};

struct Finished {
  static constexpr std::string_view type = "finished";
};

struct Cancelled {
  static constexpr std::string_view type = "cancelled";
  Cancellation cause{};
  std::optional<std::string> reason;
};

using Event =
    std::variant<Created, Invited, Uninvited, Entered, Withdrew, Reminded, Started, Paired, Called,
                 Opened, Played, Ruled, Closed, Paused, Finished, Cancelled, Renamed, Appeared>;

struct Entry {
  std::int64_t at_ms = 0;
  Event event;
};

/// What a list needs of a tournament. It is derived from the log, and stored beside it.
struct Card {
  std::string id;
  Created terms;
  Status status{};
  std::int64_t created_ms = 0;
  std::optional<std::int64_t> started_ms;
  std::optional<std::int64_t> ended_ms;
  int entrants = 0;
  int round = 0;
  std::optional<int> rounds;
  std::optional<Cancellation> cancelled;
  std::vector<Player> winners;
};

// The text in which these are handed to the store. A parser's error is for the server's log.
std::string to_json(const Entry& entry);
tl::expected<Entry, std::string> parse_entry(std::string_view text);
std::string to_json(const Card& card);
tl::expected<Card, std::string> parse_card(std::string_view text);

std::string_view to_text(Status status);
std::string_view to_text(Withdrawal why);
std::string_view to_text(Cancellation cause);

}  // namespace taflhall::stored::tournament
