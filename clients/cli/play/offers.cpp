#include "clients/cli/play/offers.hpp"

#include <array>

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"

namespace taflhall::cli {
namespace {

constexpr std::array proposals{protocol::Proposal::draw, protocol::Proposal::takeback,
                               protocol::Proposal::rematch};

enum class Maker { player, opponent };

std::vector<protocol::Proposal> offers_meant(const Game& game, const Order& order, Maker maker) {
  const Offers offers = game.offers();
  std::vector<protocol::Proposal> found;
  for (const auto proposal : proposals) {
    const auto offer = offers.find(std::string(protocol::to_text(proposal)));
    if (offer == offers.end() || (offer->second == game.side) != (maker == Maker::player)) continue;
    if (order.rest.empty() || lowercase(order.rest) == offer->first) found.push_back(proposal);
  }
  return found;
}

tl::expected<protocol::Proposal, std::string> choose_offer(const Game& game, const Order& order,
                                                           Maker maker) {
  const auto offers = offers_meant(game, order, maker);
  if (offers.empty()) return tl::make_unexpected("There is no such offer to " + order.word + ".");
  if (offers.size() == 1) return offers[0];
  return tl::make_unexpected(fmt::format("Say which: {0} {1}, or {0} {2}.", order.word,
                                         protocol::to_text(offers[0]),
                                         protocol::to_text(offers[1])));
}

}  // namespace

std::vector<protocol::Proposal> offers_to_answer(const Game& game, const Order& order) {
  return offers_meant(game, order, Maker::opponent);
}

Outcome make_offer(Seat& seat, const Order& order) {
  protocol::Offer offer{seat.table.game().state.game};
  for (const auto proposal : proposals) {
    if (protocol::to_text(proposal) == order.word) offer.what = proposal;
  }
  if (seat.table.game().fixture && offer.what != protocol::Proposal::draw)
    return tl::make_unexpected(fmt::format("There is no {} in a tournament.", order.word));
  seat.table.tell(std::move(offer));
  return Then::carry_on;
}

Outcome answer_offer(Seat& seat, const Order& order) {
  const Game& game = seat.table.game();
  const auto offer = choose_offer(game, order, Maker::opponent);
  if (!offer) return tl::make_unexpected(offer.error());
  if (order.word == "accept") {
    seat.table.tell(protocol::Accept{game.state.game, *offer});
  } else {
    seat.table.tell(protocol::Decline{game.state.game, *offer});
  }
  return Then::carry_on;
}

Outcome withdraw_offer(Seat& seat, const Order& order) {
  const Game& game = seat.table.game();
  const auto offer = choose_offer(game, order, Maker::player);
  if (!offer) return tl::make_unexpected(offer.error());
  seat.table.tell(protocol::Withdraw{game.state.game, *offer});
  return Then::carry_on;
}

Outcome claim_game(Seat& seat, const Order& order) {
  const std::string what = lowercase(order.rest);
  if (!what.empty() && what != "win" && what != "draw") {
    return tl::make_unexpected("Type claim for the win, or claim draw.");
  }
  const auto claimed = what == "draw" ? protocol::Claimed::draw : protocol::Claimed::win;
  seat.table.tell(protocol::Claim{seat.table.game().state.game, claimed});
  return Then::carry_on;
}

}  // namespace taflhall::cli
