#include "clients/cli/tournament/schedule.hpp"

#include <algorithm>

#include "clients/cli/base/strings.hpp"

namespace taflhall::cli {
namespace {

std::vector<protocol::Pairing> merged(std::vector<protocol::Pairing> known,
                                      std::vector<protocol::Pairing> changed) {
  for (protocol::Pairing& pairing : changed) {
    const auto place =
        std::ranges::lower_bound(known, pairing.number, {}, &protocol::Pairing::number);
    if (place != known.end() && place->number == pairing.number) {
      *place = std::move(pairing);
    } else {
      known.insert(place, std::move(pairing));
    }
  }
  return known;
}

}  // namespace

const protocol::Placing* placing_of(const std::vector<protocol::Placing>& standings,
                                    std::string_view player) {
  const auto found =
      std::ranges::find_if(standings, [&](const auto& row) { return row.player.id == player; });
  return found == standings.end() ? nullptr : &*found;
}

void Schedule::update(protocol::Tournament news) {
  if (news.tournament != tournament_.tournament) return;
  if (news.partial.value_or(false)) {
    if (news.seq < tournament_.seq) return;  // a whole one has overtaken it
    news.pairings = merged(std::move(tournament_.pairings), std::move(news.pairings));
  }
  tournament_ = std::move(news);
}

void Schedule::hear(const protocol::Notice& notice) {
  if (notice.kind != "tournament" || notice.tournament != tournament_.tournament) return;
  if (notice.game && !contains(announced_, *notice.game)) announced_.push_back(*notice.game);
}

std::vector<std::string> Schedule::games() const {
  std::vector<std::string> paired;
  std::vector<std::string> games;
  for (const protocol::Leg& leg : own_legs()) {
    if (leg.game) paired.push_back(*leg.game);
    if (leg.game && !leg.points) games.push_back(*leg.game);
  }
  std::ranges::copy_if(announced_, std::back_inserter(games),
                       [&](const std::string& game) { return !contains(paired, game); });
  std::erase_if(games, [&](const std::string& game) { return is_over() || ended_.contains(game); });
  return games;
}

bool Schedule::expects_game() const {
  return std::ranges::any_of(own_legs(), [](const auto& leg) { return !leg.game && !leg.points; });
}

bool Schedule::is_scored(const std::string& game) const {
  return std::ranges::any_of(own_legs(),
                             [&](const auto& leg) { return leg.game == game && leg.points; });
}

bool Schedule::is_in() const {
  const protocol::Placing* own = own_placing();
  return own != nullptr && !own->withdrawn;
}

std::vector<protocol::Leg> Schedule::own_legs() const {
  std::vector<protocol::Leg> legs;
  for (const protocol::Pairing& pairing : tournament_.pairings) {
    if (contains(pairing.players, me_)) std::ranges::copy(pairing.legs, std::back_inserter(legs));
  }
  return legs;
}

}  // namespace taflhall::cli
