#include "server/hall/lobby.hpp"

#include "server/hall/log_json.hpp"

namespace taflhall::hall {

void Lobby::handle(const Call& call, const protocol::GetLobby& request) {
  const Caller caller{call, request.subscribe.value_or(true)};
  remove(*call.session);
  if (!is_stale_ && !is_refreshing_ && !services_.store.database.is_shared()) return answer(caller);
  callers_.push_back(caller);
  if (!is_refreshing_) refresh();
}

void Lobby::tick(Time now) {
  if (subscribers_.empty() || is_refreshing_ || !has_passed(update_period, last_update_, now))
    return;
  last_update_ = now;
  is_update_due_ = true;
  is_stale_ ? refresh() : broadcast();
}

void Lobby::broadcast() {
  is_update_due_ = false;
  view_.totals.online = roster_.online_count();
  std::string frame = protocol::to_json(view_);
  if (frame == broadcast_frame_) return;
  broadcast_frame_ = std::move(frame);
  const SharedFrame shared = share(broadcast_frame_);
  for (Session* session : subscribers_) session->send_shared(shared);
}

void Lobby::refresh() {
  is_refreshing_ = true;
  is_stale_ = false;
  services_.store.games.public_overview(
      page_size, [this, callers = std::exchange(callers_, {})](const auto& overview) {
        if (!overview) return finish_refresh(callers, false);
        protocol::Lobby view{{overview->waiting_count, overview->playing_count},
                             parse_cards(overview->waiting)};
        rooms_.add_boards(parse_cards(overview->playing), [this, callers, view](Rooms::Cards live) {
          view_ = view;
          view_.live = std::move(live);
          finish_refresh(callers, true);
        });
      });
}

void Lobby::finish_refresh(const std::vector<Caller>& callers, bool succeeded) {
  is_refreshing_ = false;
  if (!succeeded) is_stale_ = true;
  if (succeeded && is_update_due_) broadcast();
  for (const Caller& caller : callers)
    succeeded ? answer(caller) : caller.call.reply(store_unavailable());
  if (!callers_.empty()) refresh();
}

void Lobby::answer(const Caller& caller) {
  view_.totals.online = roster_.online_count();
  caller.call.reply(view_);
  if (!caller.subscribes || !caller.call.session->is_open()) return;
  // If this is not what the others last heard, the next update must go out even if it is.
  std::string frame = protocol::to_json(view_);
  if (subscribers_.empty()) {
    broadcast_frame_ = std::move(frame);
  } else if (frame != broadcast_frame_) {
    broadcast_frame_.clear();
  }
  subscribers_.insert(caller.call.session.get());
}

}  // namespace taflhall::hall
