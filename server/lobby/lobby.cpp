#include "server/lobby/lobby.hpp"

#include "server/disk_format/json.hpp"
#include "server/game/views/card_views.hpp"

namespace taflhall::server {

namespace {

std::string host_of(const protocol::GameCard& card) {
  for (const auto& [side, player] : card.players) {
    if (player) return player->id;
  }
  return {};
}

}  // namespace

Lobby::Lobby(Services& services, const OnlinePlayers& online, Rooms& rooms)
    : services_(services), online_(online), rooms_(rooms), dormancy_(services, rooms) {
  dormancy_.on_change.listen([this] { is_stale_ = true; });
  services.operations.add(this, &Lobby::get);
  services.timers.on_each_tick([this] { tick(); });
  rooms.signals.on_change.listen([this](const GameState& game) {
    if (!game.is_private) is_stale_ = true;
  });
  // No hint tells that a host has come or gone on another node, or that a game has gone dormant.
  if (services.store.database.is_shared())
    services.timers.every(3 * update_period, [this] { is_stale_ = true; });
  services.store.database.on_hint.listen([this](const store::Hint& hint) {
    if (hint.kind == store::Hint::Kind::events || hint.kind == store::Hint::Kind::missed)
      is_stale_ = true;
  });
}

Task<protocol::Lobby> Lobby::get(const Actor& actor, const protocol::GetLobby& request) {
  if (actor.session) actor.session->unsubscribe(subscribers_);
  if (is_stale_ || is_refreshing_ || services_.store.database.is_shared()) {
    Task<> reading = callers_.emplace_back().task();
    if (!is_refreshing_) detach(refresh());
    co_await reading;
  }
  add_presence();
  if (actor.session && request.subscribe.value_or(true)) subscribe(*actor.session);
  co_return view_;
}

void Lobby::add_presence() {
  view_.totals.online = online_.online_count();
  for (protocol::GameCard& card : view_.open) {
    const std::string host = host_of(card);
    card.host_online = !online_.sessions_of(host).empty() || hosts_elsewhere_.contains(host);
  }
}

void Lobby::subscribe(Session& session) {
  // If this is not what the others last heard, the next update must go out even if it is.
  std::string frame = protocol::to_json(view_);
  if (subscribers_.size() == 0) {
    broadcast_frame_ = std::move(frame);
  } else if (frame != broadcast_frame_) {
    broadcast_frame_.clear();
  }
  subscribers_.add(session);
}

void Lobby::tick() {
  const Time now = services_.now();
  if (subscribers_.size() == 0 || is_refreshing_ || !has_passed(update_period, last_update_, now))
    return;
  last_update_ = now;
  is_update_due_ = true;
  is_stale_ ? detach(refresh()) : broadcast();
}

void Lobby::broadcast() {
  is_update_due_ = false;
  add_presence();
  std::string frame = protocol::to_json(view_);
  if (frame == broadcast_frame_) return;
  broadcast_frame_ = std::move(frame);
  subscribers_.send(share(broadcast_frame_));
}

Task<> Lobby::refresh() {
  is_refreshing_ = true;
  do {
    std::vector<Promise<>> callers = std::exchange(callers_, {});
    is_stale_ = false;
    const auto was_read = co_await attempt(read_view());
    if (!was_read) is_stale_ = true;
    if (was_read && is_update_due_) broadcast();
    for (Promise<>& caller : callers)
      was_read ? caller.fulfil() : caller.fail(Refusal(was_read.error()));
  } while (!callers_.empty());
  is_refreshing_ = false;
}

Task<> Lobby::read_view() {
  auto overview = co_await services_.store.games.public_overview(page_size);
  Rooms::Cards live = co_await rooms_.add_boards(card_views(overview.playing));
  const auto has_ended = [](const auto& card) { return card.status == protocol::Status::over; };
  overview.playing_count -= static_cast<std::int64_t>(std::erase_if(live, has_ended));
  Rooms::Cards open = card_views(overview.waiting);
  Rooms::Cards recent;
  if (live.empty()) recent = co_await read_recent();
  OnlinePlayers::Ids absent;
  for (const protocol::GameCard& card : open) {
    if (online_.sessions_of(host_of(card)).empty()) absent.push_back(host_of(card));
  }
  hosts_elsewhere_ = co_await online_.find_online(absent);
  view_ = {{overview.waiting_count, overview.playing_count}, std::move(open), std::move(live)};
  if (!recent.empty()) view_.recent = std::move(recent);
}

Task<Rooms::Cards> Lobby::read_recent() {
  const store::GameIndex::PageRequest finished{.status = "over", .limit = recent_candidates};
  const auto page = co_await services_.store.games.public_page(finished);
  Rooms::Cards cards;
  for (const stored::Card& card : stored::parse_cards(page.cards)) {
    const bool was_played =
        card.result && card.result->reason != core::to_text(core::Reason::aborted);
    if (was_played && cards.size() < most_recent) cards.push_back(view_of(card));
  }
  co_return co_await rooms_.add_boards(std::move(cards));
}

}  // namespace taflhall::server
