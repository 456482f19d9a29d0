#include "server/archive/importer.hpp"

#include "core/notation/notation.hpp"
#include "core/records/importer.hpp"
#include "core/records/writer.hpp"
#include "server/game/setup.hpp"
#include "server/secrets/secrets.hpp"
#include "text/decode.hpp"
#include "text/text.hpp"

namespace taflhall::server {

namespace {

using core::records::RecordedGame;
using core::records::Replayed;

/// Its players have no ids, so nobody holds their seats.
std::vector<stored::LogEvent> events_of(const RecordedGame& recorded) {
  const core::Game& game = recorded.game;
  const auto player = [&](core::Side side) {
    return stored::Player{"",
                          text::fit_name(recorded.names[side], words::english({"player.unknown"}))};
  };
  stored::Created created = creation_of(game, core::Side::one, player(core::Side::one));
  created.is_private = true;
  created.imported_date = text::fit_name(recorded.date, "");

  std::vector<stored::LogEvent> events{std::move(created),
                                       stored::Seated{core::Side::two, player(core::Side::two)}};
  for (const core::Ply& ply : game.history())
    events.emplace_back(stored::Moved{core::to_text(ply.move)});
  events.emplace_back(stored::ended(
      recorded.outcome.value_or(core::Outcome{std::nullopt, core::Reason::unfinished})));
  return events;
}

/// Gives up soon after there are too many, since this runs on the network thread.
std::vector<Replayed> read_games(std::string_view text, const core::SharedRules& variant) {
  constexpr std::size_t step = 4096;
  constexpr std::size_t most = Importer::max_games_an_import;
  std::vector<Replayed> games;
  core::records::Importer reader(variant, [&](Replayed game) { games.push_back(std::move(game)); });
  for (std::size_t at = 0; at < text.size() && reader.records_read() <= most; at += step)
    reader.feed(text.substr(at, step));
  reader.finish();
  if (games.empty()) throw Refusal(ErrorCode::bad_request, {"error.import_has_no_game"});
  if (games.size() > most)
    throw Refusal(ErrorCode::bad_request, {"error.import_too_large", {{"most", most}}});
  return games;
}

protocol::ImportFault fault_view(const core::records::RecordFault& fault) {
  return {static_cast<std::int64_t>(fault.line), text::printable(words::english(fault.phrase)),
          fault.candidates, fault.phrase.key, fault.phrase.args};
}

}  // namespace

Task<protocol::ImportReport> Importer::import_games(const Actor& actor, const Upload& upload) {
  quota_.spend(actor.address);
  const core::SharedRules variant =
      upload.variant ? require(find_variant(*upload.variant)) : nullptr;
  const std::vector<Replayed> games = read_games(text::decode(upload.bytes), variant);
  for (std::size_t paid = 1; paid < games.size(); ++paid) quota_.spend(actor.address);

  protocol::ImportReport report;
  std::vector<Task<Room*>> openings;
  for (const Replayed& game : games) {
    if (!game) {
      report.faults.push_back(fault_view(game.error()));
      continue;
    }
    const std::string id =
        derived_id(services_.store.database.secret(), "import", core::records::write_otg(*game));
    report.games.push_back(
        {static_cast<std::int64_t>(game->line), id, game->game.profile().id, game->game.ply()});
    openings.push_back(rooms_.submit(id, command::Open{events_of(*game)}));
  }
  for (Task<Room*>& opening : openings) co_await opening;
  co_return report;
}

}  // namespace taflhall::server
