#include "server/explorer/question.hpp"

#include "core/notation/scan.hpp"
#include "server/explorer/tally.hpp"
#include "server/game/setup.hpp"
#include "server/operations/refusal.hpp"

namespace taflhall::server::explorer {
namespace {

/// A form sends a field that was left blank.
std::optional<std::string> filled_in(const http::Query& query, std::string_view name) {
  auto value = query.find(name);
  return value == "" ? std::nullopt : value;
}

Refusal missing(std::string_view field) {
  return {ErrorCode::bad_request, {"request.missing_field", {{"field", field}}}};
}

Refusal none_of(std::string_view field, const std::string& choices) {
  return {ErrorCode::bad_request,
          {"request.expected_choice", {{"field", field}, {"choices", choices}}}};
}

/// As the analysis board's address has it: whatever is left out is as the variant starts.
protocol::Setup setup_asked_for(const http::Query& query, const core::Profile& profile) {
  const stored::Setup usual = to_setup(profile.start, profile);
  protocol::Setup setup{filled_in(query, "position").value_or(usual.position),
                        filled_in(query, "turn").value_or(usual.turn), usual.hand};
  if (!setup.hand) return setup;
  for (auto& [side, pieces] : *setup.hand) {
    const auto text = filled_in(query, "hand." + side);
    if (!text) continue;
    std::string_view rest = *text;
    const auto number = core::scan::take_number(rest);
    if (!number || !rest.empty())
      throw Refusal(ErrorCode::bad_request,
                    {"request.expected_integer", {{"field", "hand." + side}}});
    pieces = *number;
  }
  return setup;
}

}  // namespace

std::vector<std::string> Filter::shelves() const {
  std::vector<std::string> shelves;
  if (player) {
    for (const core::Side each : core::both_sides) {
      if (side.value_or(each) == each) shelves.push_back(player_shelf(*player, each));
    }
    return shelves;
  }
  if (has_server) shelves.emplace_back(server_shelf);
  if (has_archives) shelves.emplace_back(archive_shelf);
  return shelves;
}

AskedLine line_asked_for(const http::Query& query) {
  const auto variant = filled_in(query, "variant");
  if (!variant) throw missing("variant");
  const core::SharedRules rules = require(find_variant(*variant));
  const core::Position start =
      require(choose_start(setup_asked_for(query, rules->profile()), *rules));
  const std::string text = query.find("moves").value_or("");
  const auto moves = core::scan::split(text, ", ");
  return {core::Game(rules, start), std::vector<std::string>(moves.begin(), moves.end())};
}

Filter filter_asked_for(const http::Query& query, const core::Profile& profile) {
  const auto source = filled_in(query, "source");
  Filter filter{source.value_or("server") == "server", source.value_or("archives") == "archives",
                filled_in(query, "player")};
  if (!filter.has_server && filter.player) throw none_of("source", "server");
  if (!filter.has_server && !filter.has_archives) throw none_of("source", "server, archives");
  if (const auto side = filled_in(query, "side")) {
    if (!filter.player) throw missing("player");
    filter.side = profile.family.side_named(*side);
    if (!filter.side)
      throw none_of(
          "side", side_name(core::Side::one, profile) + ", " + side_name(core::Side::two, profile));
  }
  return filter;
}

}  // namespace taflhall::server::explorer
