#include "server/tournaments/lists.hpp"

#include <charconv>
#include <limits>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "server/accounts/players.hpp"
#include "server/secrets/secrets.hpp"
#include "server/tournament_log/views.hpp"
#include "server/tournaments/organising.hpp"
#include "server/tournaments/tables.hpp"
#include "text/text.hpp"

namespace taflhall::server::tournament {
namespace {

using Cards = std::vector<protocol::TournamentCard>;

struct Page {
  std::vector<tables::Listed> coming;
  std::vector<tables::Listed> running;
  std::vector<tables::Listed> past;  // and one more, if there is another page
  std::vector<tables::Own> own;

  [[nodiscard]] std::size_t size() const {
    return coming.size() + running.size() + past.size() + own.size();
  }
};

tables::Listed before_all() { return {.list_order = std::numeric_limits<std::int64_t>::min()}; }

std::string cursor_at(const tables::Listed& last) {
  return fmt::format("{}{}", last.id, last.list_order);
}

/// The order of a past tournament is negative, so its sign ends the id.
tables::Listed parse_cursor(std::string_view text) {
  tables::Listed last{.id = std::string(text.substr(0, text.find('-')))};
  text.remove_prefix(last.id.size());
  const auto [end, error] =
      std::from_chars(text.data(), text.data() + text.size(), last.list_order);
  if (!is_well_formed_id(last.id) || error != std::errc{} || end != text.data() + text.size())
    throw Refusal(ErrorCode::bad_request, {"error.bad_before"});
  return last;
}

/// Leaves out, and logs, any that are damaged.
template <class Row>
Cards cards_of(const std::vector<Row>& rows) {
  Cards cards;
  for (const Row& row : rows) {
    const auto card = logged::parse_card(row.card);
    if (!card) {
      spdlog::error("a tournament's listing is damaged: {}", text::printable(card.error()));
      continue;
    }
    cards.push_back(card_view(*card));
    if constexpr (std::is_same_v<Row, tables::Own>) {
      if (!row.role.empty()) cards.back().role = row.role;
      cards.back().place = row.place;
    }
  }
  return cards;
}

protocol::Tournaments page_view(Page page) {
  std::optional<std::string> next;
  if (std::ssize(page.past) > Lists::past_a_page) {
    page.past.pop_back();
    next = cursor_at(page.past.back());
  }
  return {cards_of(page.coming), cards_of(page.running), cards_of(page.past), next,
          cards_of(page.own)};
}

}  // namespace

Lists::Lists(Services& services) : services_(services) {
  services.operations.add(this, &Lists::tournaments);
  services.operations.add(this, &Lists::places);
}

Task<protocol::Tournaments> Lists::tournaments(const Actor& actor,
                                               const protocol::GetTournaments& request) {
  const auto last = request.before ? std::optional(parse_cursor(*request.before)) : std::nullopt;
  const auto read = [last, player = actor.player.id](store::Sql& sql) {
    Page page{.past =
                  tables::listed(sql, Status::over, last.value_or(before_all()), past_a_page + 1)};
    if (last) return page;
    page.coming = tables::listed(sql, Status::open, before_all(), longest);
    page.running = tables::listed(sql, Status::playing, before_all(), longest);
    page.own = tables::of_player(sql, player, longest);
    return page;
  };
  Page page = co_await services_.store.database.read(read);
  if (page.size() > HeavyWork::light_games) co_await services_.work.pace(actor.address);
  protocol::Tournaments reply = page_view(std::move(page));
  reply.may_organise = may_organise(actor.player, services_.settings);
  co_return reply;
}

Task<protocol::Places> Lists::places(const Actor& actor, const protocol::GetPlaces& request) {
  const store::PlayerRecord player = co_await find_player(services_, request.player);
  const auto read = [id = player.id, is_own = player.id == actor.player.id](store::Sql& sql) {
    return tables::places_of(sql, id, is_own, longest);
  };
  const auto places = co_await services_.store.database.read(read);
  if (places.size() > HeavyWork::light_games) co_await services_.work.pace(actor.address);
  co_return {cards_of(places)};
}

}  // namespace taflhall::server::tournament
