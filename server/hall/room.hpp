#pragma once

#include <list>

#include "server/hall/appends.hpp"
#include "server/hall/audience.hpp"
#include "server/hall/decide.hpp"
#include "server/hall/room_chat.hpp"
#include "server/hall/timekeeper.hpp"

namespace taflhall::hall {

/// Hears what happens to the games in memory.
class RoomObserver {
 public:
  /// Once the change is committed.
  virtual void on_change(const RoomState& state) = 0;
  /// Another node has stored the agreement to one, and some of the audience is on this.
  virtual void on_rematch(const RoomState& state) = 0;
  virtual void on_attendance(const std::string& game, const store::Attendance& here) = 0;

 protected:
  ~RoomObserver() = default;
};

/// One game in memory. It takes commands one at a time: decide, commit, apply, answer, publish.
/// Its state never runs ahead of the disk.
class Room {
 public:
  /// Gets the room once the command is carried out and before anyone else is told, or a refusal.
  using Done = std::function<void(Refusable<Room*>)>;

  Room(std::string id, const Services& services, Timekeeper& timekeeper, RoomObserver& observer);

  /// The queue is bounded by its callers: each connection has a few requests open at most.
  void submit(Command command, Done done);

  [[nodiscard]] const RoomState& state() const { return state_; }

  void admit(Session& session);
  void remove(Session& session);

  [[nodiscard]] std::vector<std::shared_ptr<Session>> sessions() const {
    return audience_.sessions();
  }

  /// Passes on a chat line that has been stored.
  void tell(const store::ChatLine& line);
  void forget_chat_of(const std::string& player_id) { chat_.forget(player_id); }

  /// Reads on, if the store is said to have come further than this room has.
  void hear(std::int64_t seq, std::int64_t chat_lines);
  [[nodiscard]] store::Attendance attendance() const { return audience_.attendance(); }
  void set_attendance_elsewhere(const store::Attendance& elsewhere);

  void tick(Time now);

  /// Whether nobody is in it or waiting for it, and nobody has been for `linger`.
  [[nodiscard]] bool is_abandoned(Duration linger, Time now) const;

 private:
  struct Order {
    Command command;
    Done done;
    std::int64_t reads_before = 0;  // those cannot have seen the log as it was when this came
    int failures = 0;
    int conflicts = 0;
    bool is_preempted = false;  // the append in flight is not its own
    // Appends whose outcome is unknown, to be looked for in the log. One may still be on its way.
    std::vector<std::string> doubtful_entries;
  };

  [[nodiscard]] Moment moment() const;
  [[nodiscard]] bool lacks_chat() const { return services_.settings.has_chat && chat_.is_behind(); }
  void work();
  void load_chat();
  void catch_up();
  void on_read(const store::Answer<std::vector<std::string>>& answer);
  core::Checked<void> replay(std::span<const std::string> texts);
  void commit(std::vector<LogEntry> entries);
  void on_appended(store::Answer<store::Appended> answer, const std::vector<LogEntry>& entries);
  void answer_first(Refusable<Room*> answer);
  void publish();

  const Services& services_;
  Timekeeper& timekeeper_;
  RoomObserver& observer_;
  RoomState state_;
  Audience audience_;
  std::list<Order> orders_;  // unlike a deque, it holds no memory when empty
  RoomChat chat_;
  std::int64_t reads_begun_ = 0;
  std::int64_t last_good_read_ = 0;
  Time last_used_;

  bool was_over_ = false;
  bool is_busy_ = false;
  bool may_be_behind_ = true;
};

}  // namespace taflhall::hall
