#pragma once

#include "server/game/decide.hpp"
#include "server/rooms/appends.hpp"
#include "server/rooms/audience.hpp"
#include "server/rooms/game_loader.hpp"
#include "server/rooms/order_queue.hpp"
#include "server/rooms/play_clock.hpp"
#include "server/rooms/room_chat.hpp"

namespace taflhall::server {

/// One game in memory. It takes commands one at a time: decide, commit, apply, answer, publish.
/// Its state never runs ahead of the disk.
class Room final : public Topic {
 public:
  Room(std::string id, const Services& services, PlayClock& play_clock, GameLoader& loader,
       const RoomSignals& signals);

  /// Gives the room once the command is carried out and before anyone else is told, or throws a
  /// Refusal. The pointer is good until the caller next waits. The command is timed from now,
  /// less what it has `waited` already, however long it then queues. See OrderQueue for the bounds.
  Task<Room*> submit(Command command, Duration waited = {});

  [[nodiscard]] const GameState& state() const { return state_; }
  [[nodiscard]] Hold hold() const { return audience_.hold(state_); }

  /// Subscribes the session, and sends it the game so far.
  void admit(Session& session);
  [[nodiscard]] std::vector<std::shared_ptr<Session>> sessions() const {
    return audience_.sessions();
  }

  /// Passes on a chat line that has been stored.
  void tell(const store::ChatLine& line);
  void forget_chat_of(const std::string& player_id) { chat_.forget(player_id); }

  /// Says how far the store has come, so that the room loads whatever it lacks.
  void note_stored(std::int64_t seq, std::int64_t chat_lines);

  [[nodiscard]] store::Attendance attendance() const { return audience_.attendance(); }
  void set_attendance_elsewhere(const store::Attendance& elsewhere);

  void tick(Time now);

  /// Whether nobody is in it or waiting for it, and nobody has been for `linger`.
  [[nodiscard]] bool is_abandoned(Duration linger, Time now) const;

 private:
  void on_unsubscribed(Session& session) override;

  [[nodiscard]] Moment moment() const;
  [[nodiscard]] bool is_out_of_time(const Command& next, Moment now) const;
  [[nodiscard]] bool lacks_chat() const { return services_.settings.has_chat && chat_.is_behind(); }

  void resume_clock_if_due();

  Task<> work();
  Task<> take_step();
  Task<> ask_who_is_elsewhere();
  Task<> load_chat();
  Task<> load_new_entries();
  Applied replay(std::span<const std::string> texts);
  Task<> commit(std::vector<stored::LogEntry> decided, bool answers_order);
  Promise<Room*> take_first_order() { return orders_.pop(); }
  void publish();

  const Services& services_;
  PlayClock& play_clock_;
  GameLoader& loader_;
  const RoomSignals& signals_;
  GameState state_;
  Audience audience_;
  OrderQueue orders_;
  RoomChat chat_;
  std::int64_t reads_begun_ = 0;
  std::int64_t last_good_read_ = 0;
  Time last_used_;
  bool was_over_ = false;
  bool is_busy_ = false;
  bool may_be_behind_ = true;
};

}  // namespace taflhall::server
