#include "server/tournaments/followers.hpp"

#include <algorithm>

#include "server/game/views/values.hpp"
#include "server/tournament_log/views.hpp"

namespace taflhall::server::tournament {
namespace {

protocol::Event chat_view(const std::string& id, const store::ChatLine& line, bool is_recent) {
  if (line.removes != 0) return protocol::ChatRemoved{.tournament = id, .line = line.removes};
  return protocol::TournamentChat{id,
                                  line.number,
                                  {line.player_id, line.name, flag(line.is_registered)},
                                  line.text,
                                  flag(is_recent)};
}

}  // namespace

Task<protocol::Tournament> show(Services& services, Snapshot state, const Actor& actor) {
  const auto build = [&state] { return whole_view(*state); };
  protocol::Tournament view =
      co_await services.work.run_if_long(state->size(), actor.address, build);
  if (state->size() > HeavyWork::light_moves) co_await services.work.pace(actor.address);
  co_return view;
}

void Followers::Crowd::send(const protocol::Event& event, const std::string& from) const {
  const SharedFrame frame = share(protocol::to_json(event));
  for (Session* session : sessions) {
    if (!session->has_blocked(from)) session->send_shared(frame);
  }
}

Followers::Followers(Services& services, Logs& logs, Speech& speech)
    : services_(services), logs_(logs), speech_(speech) {
  services.operations.add(this, &Followers::follow);
  services.operations.add(this, &Followers::say);
  services.store.database.on_hint.listen([this](const store::Hint& hint) { hear(hint); });
  logs.on_change.listen([this](const State& state) {
    hear({store::Hint::Kind::tournament, state.id});
  });
  services.timers.on_each_tick([this] { tick(); });
}

Task<protocol::Tournament> Followers::follow(const Actor& actor,
                                             const protocol::GetTournament& request) {
  const bool subscribes = actor.session && request.subscribe.value_or(true);
  if (subscribes) {
    check_room_for(*actor.session, request.tournament);
  } else if (actor.session && crowds_.contains(request.tournament)) {
    actor.session->unsubscribe(crowds_.at(request.tournament));
  }
  const Snapshot state = co_await logs_.load(request.tournament);
  std::vector<store::ChatLine> lines;
  if (subscribes && services_.settings.has_chat)
    lines = co_await services_.store.chat.read(state->id);
  protocol::Tournament view = co_await show(services_, state, actor);
  if (subscribes)
    after_reply(actor, [this, session = actor.session.get(), state, lines] {
      admit(*session, *state, lines);
    });
  co_return view;
}

Task<protocol::Ok> Followers::say(const Actor& actor, const protocol::SayInTournament& request) {
  const auto remark = co_await speech_.admit(actor, request.tournament, request.text, request.key);
  if (!remark) co_return {};
  const Snapshot state = co_await logs_.load(request.tournament);
  if (state->removed.contains(actor.player.id) && actor.player.id != state->terms.organiser.id)
    throw Refusal(ErrorCode::entry_closed, {"error.removed_from_tournament"});
  co_await speech_.keep(store::Chat::Venue::tournament, *remark);
  hear({store::Hint::Kind::room, state->id});
  co_return {};
}

void Followers::check_room_for(const Session& session, const std::string& id) const {
  if (!services_.settings.has_quotas ||
      (crowds_.contains(id) && session.is_subscribed(crowds_.at(id))))
    return;
  const auto followed = std::ranges::count_if(session.topics(), [](const Topic* topic) {
    return dynamic_cast<const Crowd*>(topic) != nullptr;
  });
  if (followed >= followed_by_connection)
    throw Refusal(ErrorCode::rate_limited,
                  {"error.too_many_tournaments_followed", {{"count", followed}}});
}

void Followers::admit(Session& session, const State& state,
                      const std::vector<store::ChatLine>& lines) {
  const auto [entry, is_new] = crowds_.try_emplace(state.id);
  Crowd& crowd = entry->second;
  if (!session.subscribe(crowd)) return;
  crowd.sessions.insert(&session);
  for (const store::ChatLine& line : lines) {
    if (!session.has_blocked(line.player_id))
      session.send(protocol::to_json(chat_view(state.id, line, /*is_recent=*/true)));
  }
  // The others may have been sent more while this reply was being made.
  const std::int64_t last_line = lines.empty() ? 0 : lines.back().number;
  crowd.seq = is_new ? state.seq : std::min(crowd.seq, state.seq);
  crowd.line = is_new ? last_line : std::min(crowd.line, last_line);
  crowd.may_have_changed = crowd.may_have_chat = true;
}

void Followers::hear(const store::Hint& hint) {
  using Kind = store::Hint::Kind;
  if (hint.kind == Kind::missed) {
    for (auto& [id, crowd] : crowds_) crowd.may_have_changed = crowd.may_have_chat = true;
  } else if (const auto found = crowds_.find(hint.subject); found != crowds_.end()) {
    found->second.may_have_changed |= hint.kind == Kind::tournament;
    found->second.may_have_chat |= hint.kind == Kind::room;
  }
}

void Followers::tick() {
  std::erase_if(crowds_, [](const auto& entry) {
    return entry.second.sessions.empty() && !entry.second.is_busy;
  });
  for (auto& [id, crowd] : crowds_) {
    if (!crowd.is_busy && (crowd.may_have_changed || crowd.may_have_chat))
      detach(update(id, crowd));
  }
}

Task<> Followers::update(const std::string& id, Crowd& crowd) {
  crowd.is_busy = true;
  if (std::exchange(crowd.may_have_chat, false) && services_.settings.has_chat) {
    const auto sent = co_await attempt(send_chat(id, crowd));
    crowd.may_have_chat |= !sent;
  }
  if (has_passed(update_period, crowd.updated, services_.now()) &&
      std::exchange(crowd.may_have_changed, false)) {
    const auto sent = co_await attempt(send_changes(id, crowd));
    crowd.may_have_changed |= !sent;
    if (!sent) crowd.updated = services_.now();
  }
  crowd.is_busy = false;
}

Task<> Followers::send_changes(const std::string& id, Crowd& crowd) {
  const Snapshot state = co_await logs_.load(id);
  if (state->seq <= crowd.seq) co_return;
  crowd.send(view_since(*state, std::exchange(crowd.seq, state->seq)));
  crowd.updated = services_.now();
}

Task<> Followers::send_chat(const std::string& id, Crowd& crowd) {
  const auto lines = co_await services_.store.chat.read(id);
  for (const store::ChatLine& line : lines) {
    if (line.number <= crowd.line) continue;
    crowd.line = line.number;
    crowd.send(chat_view(id, line, /*is_recent=*/false), line.player_id);
  }
}

}  // namespace taflhall::server::tournament
