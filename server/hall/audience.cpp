#include "server/hall/audience.hpp"

#include <algorithm>

#include "server/hall/setup.hpp"
#include "server/hall/views.hpp"

namespace taflhall::hall {
namespace {

bool is_to_move(std::optional<core::Side> side, const RoomState& state) {
  return state.status() == protocol::Status::playing && side == state.game->position().turn;
}

}  // namespace

void Audience::admit(Session& session, const RoomState& state) {
  auto member = std::ranges::find(members_, &session, &Member::session);
  if (member == members_.end()) member = members_.insert(member, {&session});
  *member = {&session, state.side_of(session.player()->id), state.seq};
  presence_is_stale_ = true;

  protocol::State view = state_view(state);
  add_history(view, state);
  if (is_to_move(member->side, state)) add_legal_moves(view, state);
  session.send(protocol::to_json(std::move(view)));
}

void Audience::remove(const Session& session) {
  const auto member = std::ranges::find(members_, &session, &Member::session);
  if (member == members_.end()) return;
  *member = members_.back();
  members_.pop_back();
  presence_is_stale_ = true;
}

void Audience::publish(const RoomState& state) {
  if (members_.empty()) return;
  assign_sides(state);
  protocol::Event view = state_view(state);
  const std::string shared_frame = protocol::to_json(view);
  std::string mover_frame;
  const auto frame_for = [&](const Member& member) -> const std::string& {
    if (!is_to_move(member.side, state)) return shared_frame;
    if (mover_frame.empty()) {
      add_legal_moves(std::get<protocol::State>(view), state);
      mover_frame = protocol::to_json(view);
    }
    return mover_frame;
  };
  for (const bool seated : {true, false}) {
    for (Member& member : members_) {
      if (member.side.has_value() != seated || member.seq >= state.seq) continue;
      member.seq = state.seq;
      member.session->send(frame_for(member));
    }
  }
}

/// Someone who was watching may have taken the open seat through another connection.
void Audience::assign_sides(const RoomState& state) {
  if (std::exchange(seats_were_full_, !state.empty_seat())) return;
  for (Member& member : members_) member.side = state.side_of(member.session->player()->id);
  // "Not online" means something new once the seat is filled, so it is worth saying again.
  presence_frame_.clear();
  presence_is_stale_ = true;
}

void Audience::announce_presence(const RoomState& state, Time now) {
  if (!presence_is_stale_ || !has_passed(presence_period, presence_sent_, now)) return;
  presence_is_stale_ = false;
  presence_sent_ = now;

  protocol::Presence presence{state.id};
  for (const core::Side side : core::both_sides) {
    presence.online[side_name(side, state.game->profile())] =
        std::ranges::find(members_, std::optional(side), &Member::side) != members_.end();
  }
  presence.watchers = std::ranges::count(members_, std::optional<core::Side>(), &Member::side);

  std::string frame = protocol::to_json(presence);
  const bool changed = frame != presence_frame_;
  presence_frame_ = std::move(frame);
  for (Member& member : members_) {
    if (!std::exchange(member.knows_presence, true) || changed)
      member.session->send(presence_frame_);
  }
}

}  // namespace taflhall::hall
