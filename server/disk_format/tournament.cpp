#include "server/disk_format/tournament.hpp"

#include "json/writer.hpp"
#include "server/disk_format/fields.hpp"
#include "server/disk_format/parse.hpp"

namespace taflhall::json {

namespace on_disk = stored::tournament;

template <>
inline constexpr auto names_of<on_disk::Format> =
    std::to_array<std::string_view>({"round_robin", "swiss", "knockout"});
template <>
inline constexpr auto names_of<on_disk::Admission> =
    std::to_array<std::string_view>({"open", "link", "invitation"});
template <>
inline constexpr auto names_of<on_disk::Status> =
    std::to_array<std::string_view>({"open", "playing", "over"});
template <>
inline constexpr auto names_of<on_disk::Withdrawal> =
    std::to_array<std::string_view>({"left", "removed", "no_show", "departed"});
template <>
inline constexpr auto names_of<on_disk::Cancellation> =
    std::to_array<std::string_view>({"organiser", "too_few", "neglected", "staff"});

template <>
inline constexpr auto fields_of<on_disk::Created> =
    std::tuple{field("name", &on_disk::Created::name),
               field("format", &on_disk::Created::format),
               field("variant", &on_disk::Created::variant),
               field("rules", &on_disk::Created::rules),
               field("clock", &on_disk::Created::clock),
               field("rated", &on_disk::Created::is_rated),
               field("admission", &on_disk::Created::admission),
               field("over_the_board", &on_disk::Created::is_over_the_board),
               field("organiser", &on_disk::Created::organiser),
               field("rounds", &on_disk::Created::rounds),
               field("groups", &on_disk::Created::groups),
               field("advancing", &on_disk::Created::advancing),
               field("starts_ms", &on_disk::Created::starts_ms),
               field("description", &on_disk::Created::description)};
template <>
inline constexpr auto fields_of<on_disk::Invited> =
    std::tuple{field("player", &on_disk::Invited::player)};
template <>
inline constexpr auto fields_of<on_disk::Uninvited> =
    std::tuple{field("player", &on_disk::Uninvited::player)};
template <>
inline constexpr auto fields_of<on_disk::Entered> =
    std::tuple{field("player", &on_disk::Entered::player)};
template <>
inline constexpr auto fields_of<on_disk::Withdrew> =
    std::tuple{field("player", &on_disk::Withdrew::player), field("why", &on_disk::Withdrew::why)};
template <>
inline constexpr auto fields_of<on_disk::Renamed> =
    std::tuple{field("player", &on_disk::Renamed::player)};
template <>
inline constexpr auto fields_of<on_disk::Appeared> =
    std::tuple{field("entrant", &on_disk::Appeared::entrant)};
template <>
inline constexpr auto fields_of<on_disk::Started> =
    std::tuple{field("seeds", &on_disk::Started::seeds)};
template <>
inline constexpr auto fields_of<on_disk::Pairing> = std::tuple{
    field("round", &on_disk::Pairing::round),   field("group", &on_disk::Pairing::group),
    field("slot", &on_disk::Pairing::slot),     field("first", &on_disk::Pairing::first),
    field("second", &on_disk::Pairing::second), field("decider", &on_disk::Pairing::is_decider)};
template <>
inline constexpr auto fields_of<on_disk::Paired> =
    std::tuple{field("pairings", &on_disk::Paired::pairings)};
template <>
inline constexpr auto fields_of<on_disk::LegId> =
    std::tuple{field("pairing", &on_disk::LegId::pairing), field("leg", &on_disk::LegId::leg)};
template <>
inline constexpr auto fields_of<on_disk::Call> =
    std::tuple{field("leg", &on_disk::Call::leg), field("game", &on_disk::Call::game)};
template <>
inline constexpr auto fields_of<on_disk::Called> =
    std::tuple{field("calls", &on_disk::Called::calls)};
template <>
inline constexpr auto fields_of<on_disk::Opened> =
    std::tuple{field("legs", &on_disk::Opened::legs)};
template <>
inline constexpr auto fields_of<on_disk::Score> =
    std::tuple{field("first", &on_disk::Score::first), field("second", &on_disk::Score::second),
               field("reason", &on_disk::Score::reason), field("moves", &on_disk::Score::moves)};
template <>
inline constexpr auto fields_of<on_disk::Played> =
    std::tuple{field("leg", &on_disk::Played::leg), field("score", &on_disk::Played::score),
               field("movers", &on_disk::Played::movers)};
template <>
inline constexpr auto fields_of<on_disk::Ruled> =
    std::tuple{field("leg", &on_disk::Ruled::leg), field("score", &on_disk::Ruled::score),
               field("ruling", &on_disk::Ruled::ruling)};
template <>
inline constexpr auto fields_of<on_disk::Closed> =
    std::tuple{field("legs", &on_disk::Closed::legs)};
template <>
inline constexpr auto fields_of<on_disk::Paused> =
    std::tuple{field("paused", &on_disk::Paused::is_paused)};
template <>
inline constexpr auto fields_of<on_disk::Cancelled> = std::tuple{
    field("cause", &on_disk::Cancelled::cause), field("reason", &on_disk::Cancelled::reason)};
template <>
inline constexpr auto fields_of<on_disk::Entry> = std::tuple{field("at", &on_disk::Entry::at_ms)};
template <>
inline constexpr auto fields_of<on_disk::Card> =
    std::tuple{field("id", &on_disk::Card::id),
               field("terms", &on_disk::Card::terms),
               field("status", &on_disk::Card::status),
               field("created_ms", &on_disk::Card::created_ms),
               field("started_ms", &on_disk::Card::started_ms),
               field("ended_ms", &on_disk::Card::ended_ms),
               field("entrants", &on_disk::Card::entrants),
               field("round", &on_disk::Card::round),
               field("rounds", &on_disk::Card::rounds),
               field("cancelled", &on_disk::Card::cancelled),
               field("winners", &on_disk::Card::winners)};

}  // namespace taflhall::json

namespace taflhall::stored::tournament {

std::string to_json(const Entry& entry) {
  return json::Writer::tagged(entry.event, [&](json::Writer& writer) { writer.members_of(entry); });
}

tl::expected<Entry, std::string> parse_entry(std::string_view text) {
  return parse_tagged<Entry>(text);
}

std::string to_json(const Card& card) { return json::Writer::text_of(card); }

tl::expected<Card, std::string> parse_card(std::string_view text) {
  return parse_struct<Card>(text);
}

std::string_view to_text(Status status) { return json::name_of(status); }

std::string_view to_text(Withdrawal why) { return json::name_of(why); }

std::string_view to_text(Cancellation cause) { return json::name_of(cause); }

}  // namespace taflhall::stored::tournament
