#include "server/studies/followers.hpp"

#include <algorithm>
#include <unordered_set>

#include "server/studies/desk.hpp"
#include "server/studies/views.hpp"

namespace taflhall::server::study {
namespace {

struct Opened {
  protocol::Study view;
  ChapterRow row;
};

Permitted<Opened> open_chapter(store::Sql& sql, const std::string& player,
                               const protocol::GetStudy& request, Time wall) {
  const auto outline = tables::find(sql, request.study);
  if (!outline || !outline->is_open_to(player)) return no_such_study();
  protocol::Study view = outline_view(*outline, wall);
  std::string chapter = request.chapter.value_or("");
  if (outline->chapter(chapter) == nullptr)
    chapter = view.showing ? view.showing->chapter : outline->chapters.front().id;
  auto row = tables::find_chapter(sql, request.study, chapter);
  if (!row) return objection(ErrorCode::unavailable, {"error.too_many_changes"});
  return Opened{std::move(view), std::move(*row)};
}

std::size_t hash_of(const protocol::Study& view) {
  return std::hash<std::string>()(protocol::to_json(view));
}

template <class Crowd>
void leave_any(Session& session) {
  const auto topics = session.topics();
  const auto found = std::ranges::find_if(
      topics, [](const Topic* topic) { return dynamic_cast<const Crowd*>(topic) != nullptr; });
  if (found != topics.end()) session.unsubscribe(**found);
}

}  // namespace

Followers::Followers(Services& services) : services_(services) {
  services.operations.add(this, &Followers::follow);
  services.operations.add(this, &Followers::leave);
  services.store.database.on_hint.listen([this](const store::Hint& hint) { hear(hint); });
  services.timers.every(poll_period, [this] { detach(poll()); });
  services.timers.on_each_tick([this] { tick(); });
}

Task<protocol::Study> Followers::follow(const Actor& actor, const protocol::GetStudy& request) {
  const auto open = [player = actor.player.id, request, wall = services_.wall()](store::Sql& sql) {
    return open_chapter(sql, player, request, wall);
  };
  Opened opened = require(co_await services_.store.database.read(open));
  const Heading& heading = opened.row.heading;
  const Seen seen{heading.id, heading.revision, hash_of(opened.view)};
  const auto show = [&] { return tree_view(heading, read_chapter(opened.row.body)); };
  opened.view.tree =
      co_await services_.work.run_if_long(heading.size.effort(), actor.address, show);
  if (heading.size.effort() > HeavyWork::light_moves) co_await services_.work.pace(actor.address);
  if (actor.session) {
    after_reply(actor, [this, session = actor.session.get(), id = request.study, seen] {
      admit(*session, id, seen);
    });
  }
  co_return std::move(opened.view);
}

Task<protocol::Ok> Followers::leave(const Actor& actor, const protocol::LeaveStudy& /*request*/) {
  if (actor.session) leave_any<Crowd>(*actor.session);
  co_return {};
}

void Followers::admit(Session& session, const std::string& id, const Seen& seen) {
  leave_any<Crowd>(session);
  Crowd& crowd = crowds_[id];
  if (!session.subscribe(crowd)) return;
  crowd.followers[&session] = {seen};
  crowd.may_have_changed = true;  // while the reply was being made
}

void Followers::hear(const store::Hint& hint) {
  if (hint.kind == store::Hint::Kind::missed) {
    for (auto& [id, crowd] : crowds_) crowd.may_have_changed = true;
  } else if (hint.kind == store::Hint::Kind::study) {
    if (const auto found = crowds_.find(hint.subject); found != crowds_.end())
      found->second.may_have_changed = true;
  }
}

Task<> Followers::poll() {
  const bool is_first = !last_player_change_;
  const auto changes =
      co_await services_.store.players.changed_since(last_player_change_, max_changes_a_poll);
  std::unordered_set<std::string> players;
  for (const auto& change : changes) {
    players.insert(change.player);
    last_player_change_ = change.number;
  }
  const Time now = services_.wall();
  for (auto& [id, crowd] : crowds_) {
    crowd.may_have_changed |= is_first || crowd.author.empty() || players.contains(crowd.author) ||
                              (crowd.look_at && *crowd.look_at <= now);
  }
  tick();
}

void Followers::tick() {
  std::erase_if(crowds_, [](const auto& entry) {
    return entry.second.followers.empty() && !entry.second.is_busy;
  });
  for (auto& [id, crowd] : crowds_) {
    if (!crowd.is_busy && std::exchange(crowd.may_have_changed, false)) detach(update(id, crowd));
  }
}

/// One that fails is left to the next poll.
Task<> Followers::update(const std::string& id, Crowd& crowd) {
  crowd.is_busy = true;
  const auto sent = co_await attempt(send_news(id, crowd));
  if (!sent) crowd.look_at = services_.wall();
  crowd.is_busy = false;
}

Task<> Followers::send_news(const std::string& id, Crowd& crowd) {
  std::map<Seen, News> news;
  for (auto& [session, follower] : crowd.followers) {
    follower.is_new = false;
    news.try_emplace(follower.seen);
  }
  const auto look = [id, news](store::Sql& sql) { return read(sql, id, news); };
  const Reading reading = co_await services_.store.database.read(look);
  crowd.look_at.reset();
  if (reading.outline) {
    crowd.author = reading.outline->card.author.id;
    const Time lapse = Time(Duration(reading.outline->shown_ms)) + showing_lasts;
    if (lapse > services_.wall()) crowd.look_at = lapse;
  }

  std::size_t effort = 0;
  for (const auto& [chapter, row] : reading.changed) effort += row.heading.size.effort();
  const auto write = [&, wall = services_.wall()] {
    if (reading.outline) compose(news, reading, wall);
    return true;
  };
  if (effort <= HeavyWork::light_moves) {
    write();
  } else {
    co_await services_.work.carry_on(id, write);
  }

  std::vector<Session*> shut_out;
  for (auto& [session, follower] : crowd.followers) {
    if (follower.is_new) continue;
    if (!reading.outline || !reading.outline->is_open_to(session->player().id)) {
      shut_out.push_back(session);
    } else if (const auto& [next, frame] = news.at(follower.seen); frame) {
      session->send_shared(frame);
      follower.seen = next;
    }
  }
  for (Session* session : shut_out) {
    session->send(protocol::to_json(protocol::StudyGone{id}));
    session->unsubscribe(crowd);
  }
}

Followers::Reading Followers::read(store::Sql& sql, const std::string& id,
                                   const std::map<Seen, News>& news) {
  Reading reading{tables::find(sql, id)};
  if (!reading.outline) return reading;
  for (const auto& [seen, unused] : news) {
    const Heading* heading = reading.outline->chapter(seen.chapter);
    if (heading == nullptr || heading->revision <= seen.revision ||
        reading.changed.contains(seen.chapter))
      continue;
    if (auto row = tables::find_chapter(sql, id, seen.chapter))
      reading.changed.emplace(seen.chapter, std::move(*row));
  }
  return reading;
}

void Followers::compose(std::map<Seen, News>& news, const Reading& reading, Time wall) {
  const protocol::Study outline = outline_view(*reading.outline, wall);
  const std::size_t hash = hash_of(outline);
  std::map<std::string, Chapter> chapters;
  for (const auto& [id, row] : reading.changed) chapters.emplace(id, read_chapter(row.body));
  for (auto& [seen, own] : news) {
    protocol::Study view = outline;
    own.next = {seen.chapter, seen.revision, hash};
    const auto found = reading.changed.find(seen.chapter);
    if (found != reading.changed.end() && found->second.heading.revision > seen.revision) {
      view.tree = tree_view(found->second.heading, chapters.at(seen.chapter), seen.revision);
      own.next.revision = view.tree->revision;
    }
    if (own.next != seen) own.frame = share(protocol::to_json(view));
  }
}

}  // namespace taflhall::server::study
