#include "server/tournaments/announcements.hpp"

namespace taflhall::server::tournament {
namespace {

class Announcer {
 public:
  explicit Announcer(const Change& change)
      : change_(change), state_(change.state()), name_(state_.terms.name) {}

  std::vector<NoticeDraft> drafts() && { return std::move(drafts_); }

  void operator()(const logged::Invited& event) {
    // After a withdrawal, it is only their old invitation that stands again.
    if (change_.entries().size() > 1) return;
    tell(event.player.id,
         {"notice.tournament_invitation",
          {{"name", state_.terms.organiser.name}, {"tournament", name_}}},
         "tournament_invitation");
  }

  void operator()(const logged::Withdrew& event) {
    if (event.why == logged::Withdrawal::removed)
      tell(event.player, {"notice.tournament_removed", {{"tournament", name_}}});
    if (event.why == logged::Withdrawal::no_show)
      tell(event.player, {"notice.tournament_no_show", {{"tournament", name_}}});
  }

  void operator()(const logged::Reminded& /*event*/) {
    const Duration left = Time(Duration(state_.terms.starts_ms.value())) - change_.now();
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(left).count();
    if (minutes > 0)
      tell_entrants({"notice.tournament_soon", {{"tournament", name_}, {"minutes", minutes}}});
  }

  void operator()(const logged::Paired& event) {
    std::map<int, int> games;
    for (const logged::Pairing& made : event.pairings) {
      if (!made.second) {
        tell(id_of(made.first),
             {"notice.tournament_bye", {{"tournament", name_}, {"round", made.round}}});
      } else if (state_.is_correspondence() && is_playing(made.first) && is_playing(*made.second)) {
        for (const int entrant : {made.first, *made.second}) games[entrant] += 2;
      }
    }
    for (const auto& [entrant, count] : games)
      tell(id_of(entrant), {"notice.tournament_games", {{"tournament", name_}, {"count", count}}});
  }

  void operator()(const logged::Finished& /*event*/) {
    for (const pairing::Standing& row : standings_of(state_)) {
      if (is_playing(row.entrant))
        tell(id_of(row.entrant),
             {"notice.tournament_over",
              {{"tournament", name_}, {"place", row.rank}, {"count", state_.entrants.size()}}});
    }
  }

  void operator()(const logged::Cancelled& event) {
    const words::Phrase says{"notice.tournament_cancelled",
                             {{"tournament", name_}, {"cause", to_text(event.cause)}}};
    const std::string& organiser = state_.terms.organiser.id;
    tell_entrants(says);
    std::erase_if(drafts_, [&](const NoticeDraft& draft) { return draft.player == organiser; });
    if (event.cause != logged::Cancellation::organiser) tell(organiser, says);
  }

  void operator()(const auto& /*nothing_to_tell*/) {}

 private:
  [[nodiscard]] const std::string& id_of(int entrant) const {
    return state_.entrants[entrant].player.id;
  }
  [[nodiscard]] bool is_playing(int entrant) const { return !state_.entrants[entrant].withdrawal; }

  void tell_entrants(const words::Phrase& says) {
    for (const Entrant& entrant : state_.entrants) {
      if (!entrant.withdrawal) tell(entrant.player.id, says);
    }
  }

  void tell(const std::string& player, words::Phrase says, const char* kind = "tournament") {
    if (state_.terms.is_over_the_board && player != state_.terms.organiser.id) return;
    drafts_.push_back({.player = player,
                       .kind = kind,
                       .says = std::move(says),
                       .at = change_.now(),
                       .tournament = state_.id});
  }

  const Change& change_;
  const State& state_;
  const std::string& name_;
  std::vector<NoticeDraft> drafts_;
};

}  // namespace

std::vector<NoticeDraft> announcements_of(const Change& change) {
  Announcer announcer(change);
  for (const logged::Entry& entry : change.entries()) std::visit(announcer, entry.event);
  return std::move(announcer).drafts();
}

}  // namespace taflhall::server::tournament
