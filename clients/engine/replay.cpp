#include "clients/engine/replay.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/notation/notation.hpp"
#include "record_file/record_file.hpp"
#include "text/decode.hpp"

namespace taflhall::engine {
namespace {

using core::records::RecordedGame;

/// The most of a file that is held at once. Its encoding is told from the first of these.
constexpr std::size_t block_bytes = std::size_t{4} << 20;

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
  const auto unreadable = [&] {
    return std::runtime_error(fmt::format("cannot read {}: {}.", path, std::strerror(errno)));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw unreadable();

  bool found_any = false;
  bool all_good = true;
  const auto report = [&](const core::records::RecordFault& fault, std::string_view kind) {
    fmt::print(stderr, "{}: line {}: {}{}{}\n", path, fault.line, kind,
               words::english(fault.phrase), fault.candidates.empty() ? "" : " Use --variant.");
  };
  record_file::RecordFile importer(variant, [&](const core::records::Replayed& game) {
    found_any = true;
    all_good &= game.has_value();
    if (!game) return report(game.error(), "");
    fmt::print("{}\n", format == Format::json ? as_json(*game) : as_text(*game));
    for (const auto& warning : game->warnings) report(warning, "warning: ");
  });
  std::string block(block_bytes, '\0');
  std::optional<text::Decoder> decoder;
  for (bool is_last = false; !is_last;) {
    const std::string_view bytes(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) throw unreadable();
    is_last = bytes.size() < block.size();
    if (!decoder) decoder.emplace(bytes);
    importer.feed(decoder->convert(bytes, is_last));
  }
  importer.finish();
  if (!found_any)
    throw std::runtime_error(fmt::format("there is no game in {}. Moves are written d1-d3.", path));
  return all_good;
}

}  // namespace taflhall::engine
