#include "server/hall/hall.hpp"

#include "server/hall/log_json.hpp"
#include "server/hall/variant_views.hpp"
#include "server/hall/views.hpp"

namespace taflhall::hall {
namespace {

/// Gives `request` to the first of the desks that has a `handle` for its type.
template <class Request, class Desk, class... Others>
void route(const Call& call, const Request& request, Desk& desk, Others&... others) {
  if constexpr (requires { desk.handle(call, request); }) {
    desk.handle(call, request);
  } else {
    static_assert(sizeof...(Others) > 0, "no desk handles this request");
    route(call, request, others...);
  }
}

/// The requests whose answer never changes.
struct InformationDesk {
  static void handle(const Call& call, const protocol::Ping& /*ping*/) {
    call.reply(protocol::Pong{});
  }

  static void handle(const Call& call, const protocol::GetRules& request) {
    const auto rules = find_variant(request.variant);
    rules ? call.reply(rules_view(**rules)) : call.reply(rules.error());
  }
};

}  // namespace

Hall::Hall(const Services& services) : services_(services) {
  if (services.store.database.is_shared())
    neighbours_.emplace(services, timekeeper_, roster_, rooms_, lobby_, usher_);
}

std::shared_ptr<LinkListener> Hall::connect(Link& link, std::string address) {
  ++session_count_;
  Dispatcher& dispatcher = *this;
  return std::make_shared<Session>(link, std::move(address), dispatcher, services_);
}

void Hall::tick() {
  const Time now = services_.now();
  timekeeper_.tick([this](const std::string& game) {
    rooms_.submit(game, command::Look{}, [](const auto& /*room*/) {});
  });
  rooms_.tick();
  lobby_.tick(now);
  janitor_.tick(now);
  computer_.tick(now);
  usher_.tick(now);
  if (neighbours_) neighbours_->tick(now);
}

Metrics::Levels Hall::levels() const {
  return {session_count_, static_cast<std::size_t>(roster_.player_count()), rooms_.size(),
          janitor_.unfinished_games()};
}

void Hall::show_game(const std::string& game,
                     std::function<void(Refusable<protocol::State>)> done) {
  rooms_.submit(game, command::Look{},
                [this, done = std::move(done)](const Refusable<Room*>& answer) {
                  done(answer.map([this](const Room* room) {
                    protocol::State view = state_view(room->state(), timekeeper_.now());
                    add_history(view, room->state());
                    return view;
                  }));
                });
}

void Hall::list_games(store::GameIndex::PageRequest request,
                      std::function<void(Refusable<protocol::GamePage>)> done) {
  services_.store.games.public_page(std::move(request), [done = std::move(done)](const auto& page) {
    if (!page) return done(tl::make_unexpected(store_unavailable()));
    protocol::GamePage view{parse_cards(page->cards)};
    if (page->next) view.next = std::to_string(*page->next);
    done(std::move(view));
  });
}

void Hall::dispatch(const Call& call, const protocol::Request& request) {
  const bool needs_hello = !std::holds_alternative<protocol::Hello>(request) &&
                           !std::holds_alternative<protocol::SignIn>(request);
  if (needs_hello && !call.session->player()) {
    return call.refuse(ErrorCode::hello_required,
                       R"(Say hello first: {"type":"hello","protocol":1,"name":"..."}.)");
  }
  InformationDesk information;
  std::visit(
      [&](const auto& held) {
        route(call, held, game_desk_, offer_desk_, chat_desk_, door_, account_desk_, matchmaker_,
              lobby_, gallery_, analysis_desk_, information);
      },
      request);
}

void Hall::on_departure(Session& session) {
  while (!session.rooms().empty()) session.rooms().back()->remove(session);
  lobby_.remove(session);
  analysis_desk_.remove(session);
  roster_.remove(session);
  --session_count_;
}

void Hall::on_attendance(const std::string& game, const store::Attendance& here) {
  if (neighbours_) neighbours_->note_attendance(game, here);
}

void Hall::on_change(const RoomState& state) {
  if (!state.is_private) lobby_.mark_stale();
  computer_.on_change(state);
}

}  // namespace taflhall::hall
