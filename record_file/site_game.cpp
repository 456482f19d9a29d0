#include "record_file/site_game.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"
#include "core/records/reading/reader.hpp"
#include "core/records/replaying/annotating.hpp"
#include "core/records/tags.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::record_file {
namespace {

using core::records::Record;

/// The site writes A and D for the soldiers.
std::string with_our_symbols(std::string board) {
  for (char& symbol : board) {
    const char letter = core::scan::to_lower(symbol);
    if (letter == 'a') symbol = 't';
    if (letter == 'd') symbol = 'T';
    if (letter == 'k') symbol = 'K';
  }
  return board;
}

std::string copenhagen_on(std::string_view size, std::string_view start) {
  const core::SharedRules copenhagen = core::find_preset("copenhagen");
  const core::Profile& profile = copenhagen->profile();
  const std::string usual = copenhagen->rules_string();
  const std::size_t options = usual.find(' ');
  return fmt::format("dim:{}{} start:{}", size.empty() ? std::to_string(profile.size()) : size,
                     usual.substr(options, usual.rfind(' ') - options),
                     start.empty() ? to_text(profile.start.board, profile.family)
                                   : with_our_symbols(std::string(start)));
}

Record read_moves(std::string moves, std::size_t line) {
  std::ranges::replace_if(
      moves, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  std::vector<Record> found;
  core::records::Reader reader([&](Record record) {
    if (found.size() < 2) found.push_back(std::move(record));
  });
  reader.feed(moves);
  reader.finish();
  const bool is_sound = found.size() == 1 || core::scan::trim(moves).empty();
  Record record = found.empty() ? Record{} : std::move(found.front());
  if (!is_sound)
    record.fault = {line, {"record.not_a_move", {{"text", core::scan::excerpt(moves)}}}};

  record.line = line;
  if (record.fault) record.fault->line = line;
  for (auto& played : record.lines) {
    for (auto& move : played.moves) move.line = line;
  }
  return record;
}

}  // namespace

Record site_game(const JsonObject& object) {
  std::vector<core::records::Tag> members;
  members.reserve(object.members.size());
  for (const auto& [name, text] : object.members)
    members.push_back({core::records::tag_name(name).value_or("other"), text});
  const auto take = [&](std::string_view name) -> std::optional<std::string> {
    const auto found = std::ranges::find(members, name, &core::records::Tag::name);
    if (found == members.end()) return std::nullopt;
    std::string text = std::move(found->value);
    members.erase(found);
    return text;
  };
  const auto refuse = [&](words::Phrase phrase) {
    return Record{.line = object.line, .fault = {{object.line, std::move(phrase)}}};
  };
  if (members.size() > core::records::Annotations::max_tags)
    return refuse(core::records::too_many_tags());
  auto moves = take("moves");
  if (!moves) return refuse({"record.json_has_no_moves"});

  Record record = read_moves(std::move(*moves), object.line);
  const std::string size = take("dim").value_or("");
  const std::string start = take("start").value_or("");
  if (const auto chat = take("messages"); chat && !chat->empty()) {
    std::string& comment = record.lines.front().notes[record.moves().size()].comment;
    comment.append(comment.empty() ? "" : "\n").append(*chat);
  }
  for (auto& member : members) {
    if (!core::records::is_standard_tag(member.name) || !record.has_tag(member.name))
      record.tags.push_back(std::move(member));
  }
  if (!record.has_tag("rules") && !record.has_tag("variant"))
    record.tags.push_back({"rules", copenhagen_on(size, start)});
  return record;
}

}  // namespace taflhall::record_file
