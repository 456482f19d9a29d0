#include "server/rooms/audience.hpp"

#include <algorithm>

#include "server/game/setup.hpp"
#include "server/game/views/state_views.hpp"

namespace taflhall::server {
namespace {

bool is_to_move(std::optional<core::Side> side, const GameState& state) {
  return state.status() == stored::Status::playing && side == state.game->position().turn;
}

std::string chat_frame(const GameState& state, const store::ChatLine& line, bool is_recent) {
  if (line.removes != 0)
    return protocol::to_json(protocol::ChatRemoved{.game = state.id, .line = line.removes});
  const auto channel =
      line.is_from_spectator ? protocol::Channel::spectators : protocol::Channel::players;
  return protocol::to_json(protocol::Chat{state.id,
                                          line.number,
                                          {line.player_id, line.name, flag(line.is_registered)},
                                          line.text,
                                          channel,
                                          flag(is_recent)});
}

}  // namespace

bool Audience::Member::may_read(const store::ChatLine& line, const GameState& state) const {
  return (!side || !line.is_from_spectator || state.outcome) &&
         !session->has_blocked(line.player_id);
}

std::vector<std::shared_ptr<Session>> Audience::sessions() const {
  std::vector<std::shared_ptr<Session>> all;
  all.reserve(members_.size());
  for (const Member& member : members_) all.push_back(member.session->shared_from_this());
  return all;
}

void Audience::admit(Session& session, const GameState& state, PlayTime now,
                     std::span<const store::ChatLine> chat) {
  auto member = std::ranges::find(members_, &session, &Member::session);
  if (member == members_.end()) member = members_.insert(member, {&session});
  *member = {&session, state.side_of(session.player().id), state.seq, now};
  presence_is_stale_ = has_changed_ = true;
  has_one_player_ = state.is_local;

  protocol::State view = state_view(state, now, hold(state));
  add_history(view, state);
  if (is_to_move(member->side, state)) add_legal_moves(view, state);
  session.send(protocol::to_json(std::move(view)));
  for (const auto& line : chat) {
    if (member->may_read(line, state)) session.send(chat_frame(state, line, /*is_recent=*/true));
  }
  if (member->side && state.clock) session.measure_round_trip();
}

void Audience::remove(const Session& session, Time now) {
  const auto member = std::ranges::find(members_, &session, &Member::session);
  if (member == members_.end()) return;
  if (member->side) left_at_[*member->side] = now;
  *member = members_.back();
  members_.pop_back();
  presence_is_stale_ = has_changed_ = true;
}

void Audience::publish(const GameState& state, PlayTime now) {
  const bool follows_takeback = std::exchange(epoch_, state.epoch) != state.epoch;
  if (members_.empty()) return;
  assign_sides(state);
  protocol::Event view = state_view(state, now, hold(state));
  if (follows_takeback) add_history(std::get<protocol::State>(view), state);
  const SharedFrame shared_frame = share(protocol::to_json(view));
  // Kept between moves, since it is too large for malloc's fast path.
  thread_local std::string mover_frame;
  mover_frame.clear();
  for (Member& member : members_) {
    if (std::exchange(member.seq, state.seq) >= state.seq) continue;
    if (!is_to_move(member.side, state)) {
      member.send(shared_frame);
      continue;
    }
    if (mover_frame.empty())
      mover_frame = with_legal_moves(*shared_frame, state, std::exchange(mover_frame, {}));
    member.session->send(mover_frame);
  }
}

void Audience::tell(const GameState& state, const store::ChatLine& line) {
  const SharedFrame frame = share(chat_frame(state, line, /*is_recent=*/false));
  for (const Member& member : members_) {
    if (member.may_read(line, state)) member.send(frame);
  }
}

void Audience::reveal(const GameState& state, std::span<const store::ChatLine> chat) {
  for (const Member& member : members_) {
    for (const auto& line : member.side ? chat : chat.first(0)) {
      if (line.is_from_spectator && member.may_read(line, state))
        member.session->send(chat_frame(state, line, /*is_recent=*/true));
    }
  }
}

std::optional<core::Side> Audience::gone(const GameState& state, Time now) const {
  if (!elsewhere_ || !state.running_clock() || !state.clock->is_live()) return std::nullopt;
  for (const core::Side side : core::both_sides) {
    if (!state.is_computer(side) && now - left_at_[side] >= absence_to_claim && !is_online(side) &&
        is_online(opponent(side)))
      return side;
  }
  return std::nullopt;
}

Hold Audience::hold(const GameState& state) const {
  if (!hold_.is_local) return hold_;
  const auto was_here = [&](const Member& member) {
    return is_to_move(member.side, state) && member.admitted_at <= hold_.from;
  };
  return state.is_held(hold_) && std::ranges::any_of(members_, was_here) ? hold_ : Hold{};
}

bool Audience::should_resume(const GameState& state, PlayTime now) const {
  // A connection that was closed during a stall is found to be so only after it.
  constexpr Duration to_notice_departures{300};
  if (members_.empty() || !state.is_held(hold(state))) return false;
  return now >= hold_.until || std::ranges::any_of(members_, [&](const Member& member) {
           return is_to_move(member.side, state) &&
                  (member.admitted_at > hold_.from || now >= hold_.from + to_notice_departures);
         });
}

store::Attendance Audience::attendance() const {
  return {{find(core::Side::one) != nullptr, find(core::Side::two) != nullptr},
          std::ranges::count(members_, std::optional<core::Side>(), &Member::side)};
}

void Audience::set_elsewhere(const store::Attendance& elsewhere, Time now) {
  if (elsewhere_ == elsewhere) return;
  for (const core::Side side : core::both_sides) {
    if (is_elsewhere(side)) left_at_[side] = now;
  }
  elsewhere_ = elsewhere;
  presence_is_stale_ = true;
}

bool Audience::is_elsewhere(core::Side side) const {
  return elsewhere_ && elsewhere_->seats[static_cast<std::size_t>(side)] && find(side) == nullptr;
}

Duration Audience::wait_of_move(const GameState& state) const {
  Duration longest{};
  for (const Member& member : members_) {
    if (is_to_move(member.side, state))
      longest = std::max(longest, member.session->wait_of_move_in(state.id));
  }
  return longest;
}

Duration Audience::round_trip(core::Side side) const {
  const Member* member = find(side);
  return member == nullptr ? Duration::zero() : member->session->round_trip();
}

const Audience::Member* Audience::find(core::Side side) const {
  const auto member = std::ranges::find_if(members_, [&](const Member& any) {
    return any.side == side || (any.side && has_one_player_);
  });
  return member == members_.end() ? nullptr : &*member;
}

/// Someone who was watching may have taken the open seat through another connection.
void Audience::assign_sides(const GameState& state) {
  const bool were_full = std::exchange(seats_were_full_, !state.empty_seat());
  if (were_full && !state.is_local) return;
  for (Member& member : members_) member.side = state.side_of(member.session->player().id);
  if (were_full) return;
  // "Not online" means something new once the seat is filled, so it is worth saying again.
  presence_frame_.reset();
  presence_is_stale_ = has_changed_ = true;
}

void Audience::announce_presence(const GameState& state, Time now) {
  const auto now_gone = gone(state, now);
  if (std::exchange(announced_gone_, now_gone) != now_gone) presence_is_stale_ = true;
  if (!presence_is_stale_ || !elsewhere_ || !state.game ||
      !has_passed(presence_period, presence_sent_, now))
    return;
  presence_is_stale_ = false;
  presence_sent_ = now;

  protocol::Presence presence{state.id};
  for (const core::Side side : core::both_sides) {
    presence.online[side_name(side, state.game->profile())] =
        is_online(side) || state.is_computer(side);
  }
  if (now_gone) presence.gone = side_name(*now_gone, state.game->profile());
  presence.spectators = attendance().spectators + elsewhere_->spectators;

  std::string frame = protocol::to_json(presence);
  const bool changed = !presence_frame_ || frame != *presence_frame_;
  presence_frame_ = share(std::move(frame));
  for (Member& member : members_) {
    if (!std::exchange(member.knows_presence, true) || changed) member.send(presence_frame_);
  }
}

}  // namespace taflhall::server
