#include "core/records/replaying/annotating.hpp"

#include "core/notation/scan.hpp"
#include "core/records/escapes.hpp"
#include "core/records/replaying/playing.hpp"
#include "core/records/replaying/setting.hpp"
#include "core/records/tags.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::core::records {
namespace {

/// Whether the game, its players, its date or its result stands for the tag.
bool is_told_by(const RecordedGame& recorded, const Record& record, const Tag& tag) {
  constexpr auto always = std::to_array<std::string_view>(
      {"date", "result", "reason", "rules", "position", "turn", "hand", "start-comment"});
  const Game& game = recorded.game;
  if (tag.name == "compiler") return tag.value == compiler_name;
  if (tag.name == "variant") return tag.value == custom_id || preset_called(tag.value);
  if (tag.name == "termination") {
    const Outcome outcome = recorded.outcome.value_or(Outcome{std::nullopt, Reason::unfinished});
    return tag.value == words::english(verdict(outcome, game.profile(), game.ply()));
  }
  return std::ranges::find(always, tag.name) != always.end() ||
         std::ranges::any_of(both_sides, [&](Side side) {
           return tag.name == game.profile().family.sides[side].name ||
                  tag.name == name_tag(record, side);
         });
}

void keep_tags(RecordedGame& recorded, const Record& record) {
  for (const auto& [name, written] : record.tags) {
    Tag tag{name, tidy_text(record.is_escaped() ? unescape(written) : written)};
    if (tag.value.empty() || is_told_by(recorded, record, tag)) continue;
    if (name == "variant" && record.tag("rules").empty()) {
      warn(recorded.warnings, record.line,
           {"record.unknown_variant",
            {{"text", scan::excerpt(tag.value)}, {"variant", recorded.game.profile().name}}});
    }
    // An export needs these two names for its own.
    if (name == "variant" || name == "compiler") tag.name = "source-" + name;
    recorded.annotations.tags.push_back(std::move(tag));
  }
}

/// Plays a record's variations, and numbers those that are left.
class Grower {
 public:
  Grower(RecordedGame& recorded, const Record& record, const std::vector<int>& plies)
      : recorded_(recorded), record_(record), grown_(record.lines.size()) {
    grown_[0].plies = plies;
    for (std::size_t line = 1; line < record.lines.size(); ++line) {
      if (const auto parent = record.lines[line].parent) grown_[*parent].children.push_back(line);
    }
    if (grown_[0].children.empty()) return;
    Game game = recorded.game;
    play_children(0, game);
  }

  void keep() {
    Annotations& kept = recorded_.annotations;
    for (std::size_t line = 0; line < grown_.size(); ++line) {
      Grown& grown = grown_[line];
      if (const auto& fault = grown.fault)
        warn(recorded_.warnings, fault->line, {"record.bad_variation", {{"fault", fault->phrase}}});
      if (line > 0) {
        if (grown.moves.empty()) continue;
        kept.variations.push_back({grown_[*record_.lines[line].parent].number, grown.plies.front(),
                                   std::move(grown.moves)});
        grown.number = kept.variations.size();
      }
      for (const auto& [place, note] : record_.lines[line].notes) {
        if (place < grown.plies.size()) add_note({grown.number, grown.plies[place]}, note);
      }
    }
  }

  void add_note(Place place, const Note& written) {
    Note note = read_note(written, record_.is_escaped(), recorded_.game.start().board);
    if (note == Note{}) return;
    Note& kept = recorded_.annotations.notes[place];
    if (!kept.comment.empty() && !note.comment.empty()) kept.comment += '\n';
    kept.comment += note.comment;
    kept.mark = fit_mark(kept.mark + note.mark);
    if (!note.shapes.empty()) kept.shapes = std::move(note.shapes);
  }

 private:
  struct Grown {
    std::vector<std::size_t> children;
    std::vector<int> plies;
    std::vector<Ply> moves;
    std::optional<RecordFault> fault;
    std::size_t number = 0;
  };

  /// The latest first, so that the game only ever has to go back.
  // NOLINTNEXTLINE(misc-no-recursion): a record's depth is bounded
  void play_children(std::size_t parent, Game& game) {
    auto& children = grown_[parent].children;
    const auto branch_of = [&](std::size_t line) { return record_.lines[line].branch; };
    std::ranges::sort(children, std::greater{}, branch_of);
    for (const std::size_t line : children) {
      if (branch_of(line) >= grown_[parent].plies.size()) continue;
      // A branch between the halves of "d1 d3" is before that move.
      const auto& plies = grown_[parent].plies;
      const std::size_t branch = branch_of(line);
      const bool is_half = branch + 1 < plies.size() && plies[branch] == plies[branch + 1];
      const int ply = plies[branch] - (is_half ? 1 : 0);
      game.take_back_to(ply);
      Played played = play_line(game, record_.lines[line].moves);
      Grown& grown = grown_[line];
      grown.plies = std::move(played.plies);
      grown.fault = std::move(played.fault);
      grown.moves.assign(game.history().begin() + ply, game.history().end());
      if (!grown.moves.empty()) play_children(line, game);
    }
  }

  RecordedGame& recorded_;
  const Record& record_;
  std::vector<Grown> grown_;  // for each of the record's lines
};

std::size_t text_bytes_of(const Annotations& annotations) {
  constexpr std::size_t bytes_a_shape = 8;
  std::size_t bytes = 0;
  for (const Tag& tag : annotations.tags) bytes += tag.name.size() + tag.value.size();
  for (const auto& [place, note] : annotations.notes)
    bytes += note.comment.size() + note.mark.size() + bytes_a_shape * note.shapes.size();
  return bytes;
}

}  // namespace

Checked<void> annotate(RecordedGame& recorded, const Record& record,
                       const std::vector<int>& plies) {
  keep_tags(recorded, record);
  Grower grower(recorded, record, plies);
  grower.add_note({}, {std::string(record.tag("start-comment"))});
  grower.keep();
  if (recorded.annotations.tags.size() > Annotations::max_tags) return fault(too_many_tags());
  if (text_bytes_of(recorded.annotations) > Annotations::max_text_bytes)
    return fault(too_much_text());
  return {};
}

words::Phrase too_many_tags() {
  return {"record.too_many_tags", {{"most", Annotations::max_tags}}};
}

words::Phrase too_many_variations() {
  return {"record.too_many_variations",
          {{"most", Annotations::max_variations},
           {"moves", Annotations::max_variation_moves},
           {"depth", Annotations::max_depth}}};
}

words::Phrase too_much_text() {
  return {"record.too_much_text", {{"most", Annotations::max_text_bytes}}};
}

}  // namespace taflhall::core::records
