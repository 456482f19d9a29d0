#include "clients/engine/replay.hpp"

#include <cstdio>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/notation/notation.hpp"
#include "record_file/read_file.hpp"

namespace taflhall::engine {
namespace {

using core::records::RecordedGame;

std::string as_json(const RecordedGame& recorded) {
  using Json = nlohmann::ordered_json;
  const core::Profile& profile = recorded.game.profile();
  Json line{{"variant", profile.id}, {"moves", Json::array()}, {"captures", Json::array()}};
  for (const core::Ply& ply : recorded.game.history()) {
    line["moves"].push_back(to_text(ply.move));
    Json captures = Json::array();
    for (const core::Square square : ply.captures) captures.push_back(to_text(square));
    line["captures"].push_back(std::move(captures));
  }
  line["position"] = to_text(recorded.game.position().board, profile.family);
  line["result"] = nullptr;
  if (const auto& outcome = recorded.outcome) {
    line["result"]["winner"] =
        outcome->winner ? Json(profile.family.sides[*outcome->winner].name) : Json();
    line["result"]["reason"] = to_text(outcome->reason);
  }
  return line.dump();
}

std::string as_text(const RecordedGame& recorded) {
  const core::Game& game = recorded.game;
  return fmt::format(
      "line {}: {}, {} move{}. {}", recorded.line, game.profile().id, game.ply(),
      game.ply() == 1 ? "" : "s",
      recorded.outcome ? words::english(verdict(*recorded.outcome, game.profile())) : "No result.");
}

}  // namespace

bool replay_file(const std::string& path, const core::SharedRules& variant, Format format) {
  bool all_good = true;
  const auto report = [&](const core::records::RecordFault& fault, std::string_view kind) {
    fmt::print(stderr, "{}: line {}: {}{}{}\n", path, fault.line, kind,
               words::english(fault.phrase), fault.candidates.empty() ? "" : " Use --variant.");
  };
  record_file::read_file(path, variant, [&](const core::records::Replayed& game) {
    all_good &= game.has_value();
    if (!game) return report(game.error(), "");
    fmt::print("{}\n", format == Format::json ? as_json(*game) : as_text(*game));
    for (const auto& warning : game->warnings) report(warning, "warning: ");
  });
  return all_good;
}

}  // namespace taflhall::engine
