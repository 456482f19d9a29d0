#include "server/archive/upload_reader.hpp"

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"
#include "core/records/writer.hpp"
#include "server/archive/annotated_records.hpp"
#include "server/disk_format/json.hpp"
#include "server/rooms/appends.hpp"
#include "server/secrets/secrets.hpp"
#include "text/decode.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace taflhall::server {
namespace {

using core::records::RecordedGame;
using core::records::Replayed;

std::string nobody() { return words::english({"player.unknown"}); }

/// So that a download reads back to the same record, and so to the same game.
void settle_names(RecordedGame& recorded) {
  const auto settle = [](std::string& value) {
    // Cut first, since text::printable takes many times the memory of what it is given.
    value = core::scan::trim(text::printable(value.substr(0, text::max_name_bytes)));
  };
  for (std::string& name : recorded.names.values) {
    settle(name);
    if (name == nobody()) name.clear();
  }
  settle(recorded.date);
}

bool says_more_than_its_log(const RecordedGame& recorded) {
  const auto is_cut = [](const std::string& value) { return text::fit_name(value, "") != value; };
  return recorded.annotations != core::records::Annotations{} || is_cut(recorded.date) ||
         std::ranges::any_of(recorded.names.values, is_cut);
}

/// All but the moves. Its players have no ids, so nobody holds their seats.
std::vector<stored::LogEntry> outline_of(const RecordedGame& recorded, std::int64_t at_ms) {
  const auto player = [&](core::Side side) {
    return stored::Player{"", text::fit_name(recorded.names[side], nobody())};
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
                                 std::string otg, std::int64_t at_ms) {
  const auto outline = std::make_shared<std::vector<stored::LogEntry>>(outline_of(recorded, at_ms));
  PendingObjection none;
  store::GameLog::Append append = plan_append({id}, outline, {}, none);
  std::string ending = std::move(append.events.back());
  append.events.pop_back();
  for (const core::Ply& ply : recorded.game.history())
    append.events.push_back(
        to_json(stored::LogEntry{at_ms, stored::Moved{core::to_text(ply.move)}}));
  append.events.push_back(std::move(ending));
  if (says_more_than_its_log(recorded)) {
    append.after_listing = [index = std::move(append.after_listing), id,
                            otg = std::move(otg)](store::Sql& sql) {
      index(sql);
      annotated_records::put(sql, id, otg);
    };
  }
  return append;
}

protocol::ImportFault fault_view(const core::records::RecordFault& fault) {
  return {static_cast<std::int64_t>(fault.line), text::printable(words::english(fault.phrase)),
          fault.candidates, fault.phrase.key, fault.phrase.args};
}

}  // namespace

UploadReader::UploadReader(std::string_view bytes, const core::SharedRules& variant,
                           std::size_t most)
    : text_(text::decode(bytes)),
      most_(most),
      reader_(
          variant, [this](Replayed game) { games_.push_back(std::move(game)); }, most) {}

bool UploadReader::read_some() {
  constexpr std::size_t piece = 4096;
  constexpr int pieces_a_step = 8;
  for (int n = 0; n < pieces_a_step; ++n, read_up_to_ += piece) {
    if (read_up_to_ >= text_.size() || reader_.records_read() > most_) {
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
    Replayed& game = games_.front();
    if (!game) {
      report.faults.push_back(fault_view(game.error()));
      continue;
    }
    for (const auto& warning : game->warnings) {
      if (!report.warnings) report.warnings.emplace();
      report.warnings->push_back(fault_view(warning));
    }
    settle_names(*game);
    std::string otg = core::records::write_otg(*game);
    const std::string id = derived_id(secret, "import", otg);
    report.games.push_back(
        {static_cast<std::int64_t>(game->line), id, game->game.profile().id, game->game.ply()});
    if (ids_.insert(id).second)
      events += appends.emplace_back(append_of(*game, id, std::move(otg), at_ms)).events.size();
  }
  return appends;
}

}  // namespace taflhall::server
