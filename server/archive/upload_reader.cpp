#include "server/archive/upload_reader.hpp"

#include "core/notation/notation.hpp"
#include "core/records/writer.hpp"
#include "server/disk_format/json.hpp"
#include "server/rooms/appends.hpp"
#include "server/secrets/secrets.hpp"
#include "text/decode.hpp"
#include "text/text.hpp"

namespace taflhall::server {
namespace {

using core::records::RecordedGame;
using core::records::Replayed;

/// All but the moves. Its players have no ids, so nobody holds their seats.
std::vector<stored::LogEntry> outline_of(const RecordedGame& recorded, std::int64_t at_ms) {
  const auto player = [&](core::Side side) {
    return stored::Player{"",
                          text::fit_name(recorded.names[side], words::english({"player.unknown"}))};
  };
  stored::Created created = creation_of(recorded.game, core::Side::one, player(core::Side::one));
  created.is_private = true;
  created.imported_date = text::fit_name(recorded.date, "");
  const core::Outcome outcome =
      recorded.outcome.value_or(core::Outcome{std::nullopt, core::Reason::unfinished});
  return {{at_ms, std::move(created)},
          {at_ms, stored::Seated{core::Side::two, player(core::Side::two)}},
          {at_ms, stored::ended(outcome)}};
}

/// A finished game's listing does not depend on its moves, so they need not be played again.
store::GameLog::Append append_of(const RecordedGame& recorded, const std::string& id,
                                 std::int64_t at_ms) {
  const auto outline = std::make_shared<std::vector<stored::LogEntry>>(outline_of(recorded, at_ms));
  PendingObjection none;
  store::GameLog::Append append = plan_append({id}, outline, {}, none);
  std::string ending = std::move(append.events.back());
  append.events.pop_back();
  for (const core::Ply& ply : recorded.game.history())
    append.events.push_back(
        to_json(stored::LogEntry{at_ms, stored::Moved{core::to_text(ply.move)}}));
  append.events.push_back(std::move(ending));
  return append;
}

protocol::ImportFault fault_view(const core::records::RecordFault& fault) {
  return {static_cast<std::int64_t>(fault.line), text::printable(words::english(fault.phrase)),
          fault.candidates, fault.phrase.key, fault.phrase.args};
}

}  // namespace

UploadReader::UploadReader(std::string_view bytes, const core::SharedRules& variant)
    : text_(text::decode(bytes)),
      reader_(variant, [this](Replayed game) { games_.push_back(std::move(game)); }) {}

bool UploadReader::read_some(std::size_t most) {
  constexpr std::size_t piece = 4096;
  constexpr int pieces_a_step = 8;
  for (int n = 0; n < pieces_a_step; ++n, read_up_to_ += piece) {
    if (read_up_to_ >= text_.size() || reader_.records_read() > most) {
      reader_.finish();
      return false;
    }
    reader_.feed(std::string_view(text_).substr(read_up_to_, piece));
  }
  return true;
}

std::vector<store::GameLog::Append> UploadReader::take_some(std::string_view secret,
                                                            std::int64_t at_ms,
                                                            protocol::ImportReport& report) {
  // Other games' moves wait for the transaction that these are in.
  constexpr std::size_t events_a_step = 1000;
  std::vector<store::GameLog::Append> appends;
  for (std::size_t events = 0; events < events_a_step && !games_.empty(); games_.pop_front()) {
    const Replayed& game = games_.front();
    if (!game) {
      report.faults.push_back(fault_view(game.error()));
      continue;
    }
    const std::string id = derived_id(secret, "import", core::records::write_otg(*game));
    report.games.push_back(
        {static_cast<std::int64_t>(game->line), id, game->game.profile().id, game->game.ply()});
    if (ids_.insert(id).second)
      events += appends.emplace_back(append_of(*game, id, at_ms)).events.size();
  }
  return appends;
}

}  // namespace taflhall::server
