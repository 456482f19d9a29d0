#include "server/hall/gallery.hpp"

#include <charconv>

#include "server/hall/archive.hpp"
#include "server/hall/countdown.hpp"
#include "server/hall/glicko.hpp"
#include "server/hall/log_json.hpp"
#include "server/hall/replies.hpp"
#include "server/hall/variant_views.hpp"

namespace taflhall::hall {
namespace {

std::vector<protocol::Standing> standings_view(const std::vector<store::Standing>& standings) {
  std::vector<protocol::Standing> views;
  for (const auto& standing : standings) {
    views.push_back({{standing.player_id, standing.name, true, std::nullopt, flag(standing.is_bot)},
                     standing.variant,
                     std::llround(standing.rating.value),
                     standing.rating.deviation > glicko::provisional_deviation,
                     standing.games});
    if (standing.history.empty()) continue;
    auto& history = views.back().history.emplace();
    for (const auto& [at_ms, rating] : standing.history)
      history.push_back({at_ms, std::llround(rating)});
  }
  return views;
}

}  // namespace

void Gallery::handle(const Call& call, const protocol::GetProfile& request) {
  with_history(
      call, request.player, request.before, [this, call](const protocol::Profile& partial) {
        services_.store.ratings.of_player(partial.player.id, rating_points,
                                          when_stored(call, [call, partial](const auto& standings) {
                                            protocol::Profile profile = partial;
                                            profile.ratings = standings_view(standings);
                                            call.reply(profile);
                                          }));
      });
}

void Gallery::handle(const Call& call, const protocol::GetRecords& request) {
  with_history(
      call, request.player, request.before, [this, call](const protocol::Profile& profile) {
        const auto texts =
            std::make_shared<std::vector<Refusable<std::string>>>(profile.games.size());
        const auto one_written = countdown(texts->size(), [call, texts, next = profile.next] {
          protocol::Records records{"", next};
          for (const auto& text : *texts) {
            if (!text) return call.reply(text.error());
            records.text += *text + '\n';
          }
          call.reply(records);
        });
        for (std::size_t n = 0; n < texts->size(); ++n) {
          rooms_.submit(profile.games[n].game, command::Look{},
                        [texts, n, one_written](const Refusable<Room*>& answer) {
                          (*texts)[n] = answer.map(
                              [](const Room* room) { return export_record(room->state()); });
                          one_written();
                        });
        }
      });
}

void Gallery::handle(const Call& call, const protocol::GetLeaderboard& request) {
  const auto rules = find_variant(request.variant);
  if (!rules) return call.reply(rules.error());
  services_.store.ratings.best((*rules)->profile().id, leaders,
                               when_stored(call, [call](const auto& standings) {
                                 call.reply(protocol::Leaderboard{standings_view(standings)});
                               }));
}

void Gallery::handle(const Call& call, const protocol::GetTv& /*request*/) {
  services_.store.games.strongest_live(
      tv_candidates, when_stored(call, [this, call](const auto& texts) {
        const auto cards = parse_cards(texts);
        Roster::Ids players;
        for (const auto& card : cards) {
          for (const auto& seat : card.players)
            players.push_back(seat.second.value_or(protocol::Player{}).id);
        }
        roster_.find_online(
            players, when_stored(call, [call, cards](const auto& online) {
              const auto best = std::ranges::find_if(cards, [&](const protocol::GameCard& card) {
                return std::ranges::all_of(card.players, [&](const auto& seat) {
                  return seat.second && (seat.second->computer || online.contains(seat.second->id));
                });
              });
              call.reply(
                  protocol::Tv{best == cards.end() ? std::nullopt : std::optional(best->game)});
            }));
      }));
}

void Gallery::with_history(const Call& call, const std::string& player,
                           const std::optional<std::string>& before,
                           const std::function<void(protocol::Profile)>& then) {
  store::GameIndex::PageRequest page{.limit = games_a_page};
  if (before) {
    const auto [end, error] =
        std::from_chars(before->data(), before->data() + before->size(), page.before);
    if (error != std::errc{} || end != before->data() + before->size()) {
      return call.refuse(ErrorCode::bad_request,
                         R"("before" must be the "next" of an earlier page.)");
    }
  }
  with_named_player(
      services_, call, player, [this, call, page, then](const store::PlayerRecord& found) {
        const bool is_own = found.id == call.session->player()->id;
        services_.store.games.finished_games_of(
            found.id, is_own, page, when_stored(call, [found, then](const auto& games) {
              then({player_view(found),
                    found.created_ms,
                    {},
                    parse_cards(games.cards),
                    games.next ? std::optional(std::to_string(*games.next)) : std::nullopt});
            }));
      });
}

}  // namespace taflhall::hall
