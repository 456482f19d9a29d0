#include "server/hall/archive.hpp"

#include <fmt/chrono.h>

#include "core/notation/notation.hpp"
#include "core/records/importer.hpp"
#include "core/records/writer.hpp"
#include "server/hall/countdown.hpp"
#include "server/hall/secrets.hpp"
#include "server/hall/variant_views.hpp"
#include "text/decode.hpp"
#include "text/text.hpp"

namespace taflhall::hall {
namespace {

using core::records::RecordedGame;
using core::records::Replayed;

RecordedGame record_of(const RoomState& state) {
  RecordedGame recorded{*state.game, state.outcome};
  for (const core::Side side : core::both_sides) {
    if (state.seats[side]) recorded.names[side] = state.seats[side]->name;
  }
  recorded.date = state.imported_date.value_or(
      fmt::format("{:%Y.%m.%d}", fmt::gmtime(std::time_t{state.created_ms / 1000})));
  return recorded;
}

/// Its players have no ids, so nobody holds their seats.
std::vector<LogEvent> events_of(const RecordedGame& recorded) {
  const core::Game& game = recorded.game;
  const auto player = [&](core::Side side) {
    return protocol::Player{"", text::fit_name(recorded.names[side], "Unknown")};
  };
  Created created = creation_of(game, core::Side::one, player(core::Side::one));
  created.is_private = true;
  created.imported_date = text::fit_name(recorded.date, "");

  std::vector<LogEvent> events{std::move(created),
                               Seated{core::Side::two, player(core::Side::two)}};
  for (const core::Ply& ply : game.history()) events.emplace_back(Moved{core::to_text(ply.move)});
  events.emplace_back(
      ended(recorded.outcome.value_or(core::Outcome{std::nullopt, core::Reason::unfinished})));
  return events;
}

/// Gives up soon after there are too many, since this runs on the network thread.
Refusable<std::vector<Replayed>> read_games(std::string_view bytes,
                                            const core::SharedRules& variant) {
  constexpr std::size_t step = 4096;
  std::vector<Replayed> games;
  core::records::Importer importer(variant,
                                   [&](Replayed game) { games.push_back(std::move(game)); });
  for (std::size_t at = 0;
       at < bytes.size() && importer.records_read() <= Archive::max_games_an_import; at += step) {
    importer.feed(bytes.substr(at, step));
  }
  importer.finish();
  if (games.empty())
    return refusal(ErrorCode::bad_request, "There is no game in that. Moves are written d1-d3.");
  if (games.size() <= Archive::max_games_an_import) return games;
  return refusal(ErrorCode::bad_request,
                 fmt::format("Import {} games at most at a time. None of these was imported.",
                             Archive::max_games_an_import));
}

}  // namespace

std::string export_record(const RoomState& state) {
  return core::records::write_otg(record_of(state));
}

void Archive::export_game(const std::string& game,
                          std::function<void(Refusable<std::string>)> done) {
  rooms_.submit(game, command::Look{}, [done = std::move(done)](const Refusable<Room*>& answer) {
    done(answer.map([](const Room* room) { return export_record(room->state()); }));
  });
}

void Archive::import_games(const Upload& upload,
                           std::function<void(Refusable<protocol::ImportReport>)> done) {
  const auto spend = [&] {
    return !services_.settings.has_quotas || imports_.spend(upload.address, services_.now());
  };
  const auto over_quota =
      refusal(ErrorCode::rate_limited, "Too many imports from your address. Wait a few minutes.");
  if (!spend()) return done(over_quota);
  const auto variant = upload.variant ? find_variant(*upload.variant) : nullptr;
  const auto games = variant.and_then([&](const core::SharedRules& rules) {
    return read_games(text::decode(upload.bytes), rules);
  });
  if (!games) return done(tl::make_unexpected(games.error()));
  for (std::size_t paid = 1; paid < games->size(); ++paid) {
    if (!spend()) return done(over_quota);
  }

  const auto report = std::make_shared<Refusable<protocol::ImportReport>>();
  std::vector<std::pair<std::string, command::Open>> openings;
  for (const Replayed& game : *games) {
    if (!game) {
      const auto& fault = game.error();
      (*report)->faults.push_back({static_cast<std::int64_t>(fault.line),
                                   text::printable(words::english(fault.phrase)),
                                   fault.candidates});
      continue;
    }
    const std::string id =
        derived_id(services_.store.database.secret(), "import", core::records::write_otg(*game));
    (*report)->games.push_back(
        {static_cast<std::int64_t>(game->line), id, game->game.profile().id, game->game.ply()});
    openings.emplace_back(id, command::Open{events_of(*game)});
  }
  const auto one_stored =
      countdown(openings.size(), [report, done = std::move(done)] { done(*report); });
  for (auto& [id, open] : openings) {
    rooms_.submit(id, std::move(open), [report, one_stored](const Refusable<Room*>& room) {
      if (!room) *report = tl::make_unexpected(room.error());
      one_stored();
    });
  }
}

}  // namespace taflhall::hall
