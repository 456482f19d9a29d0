#include "core/records/reading/draft.hpp"

#include "core/notation/scan.hpp"
#include "core/records/escapes.hpp"
#include "core/records/replaying/annotating.hpp"
#include "core/records/tags.hpp"

namespace taflhall::core::records {
namespace {

/// Escapes make a file's text longer than what it says, and some tags are not annotations.
constexpr std::size_t max_written_bytes = 4 * Annotations::max_text_bytes;
constexpr std::size_t max_written_tags = 2 * Annotations::max_tags;
/// Twice the limit, since "d1 d3" is two of these until the rules are known.
constexpr std::size_t max_written_moves = std::size_t{2} * move_limit;

}  // namespace

void Draft::add_tag(Tag tag, std::size_t line) {
  if (record.tags.size() == max_written_tags) return fail(line, too_many_tags());
  if (has_room_for(tag.value.size(), line)) record.tags.push_back(std::move(tag));
}

/// In OpenTafl's form, bars part the comments on the moves of the turn above.
void Draft::add_comment(const Bracket& bracket) {
  const std::size_t end = record.lines[present_].moves.size();
  std::string_view text = bracket.text;
  if (bracket.opener != '[' || end == 0) return add_text(end, text, bracket.line);

  const auto bars = static_cast<std::size_t>(std::ranges::count(text, '|'));
  const Outline& outline = outlines_[present_];
  std::size_t place = end - std::min(bars, end - 1);
  if (outline.turn && (bars > 0 || bracket.starts_line))
    place = outline.turns.at(*outline.turn).first + 1;
  for (;; ++place) {
    const auto bar = text.find('|');
    add_text(std::min(place, end), text.substr(0, bar), bracket.line);
    if (bar == std::string_view::npos) return;
    text.remove_prefix(bar + 1);
  }
}

void Draft::add_text(std::size_t place, std::string_view text, std::size_t line) {
  text = scan::trim(text);
  if (text.empty() || is_cut() || !has_room_for(text.size() + 1, line)) return;
  // What comes before a variation's first move is about that move.
  if (is_in_variation()) place = std::max<std::size_t>(place, 1);
  std::string& comment = record.lines[present_].notes[place].comment;
  comment.append(comment.empty() ? "" : "\n").append(text);
  if (!is_in_variation() && place == record.moves().size()) record.last_comment = text;
}

void Draft::go_to(const Address& address, int gaps, std::size_t line) {
  present_ = 0;
  for (const Fork& fork : address.forks) {
    const std::size_t parent = present_;
    const auto known = outlines_[parent].variations.find(fork);
    if (known != outlines_[parent].variations.end()) {
      present_ = known->second;
      continue;
    }
    auto branch = &fork == &address.forks.back() ? branch_at(parent, fork, gaps) : std::nullopt;
    if (is_cut() && branch == record.lines[parent].moves.size()) branch.reset();
    if (!open_variation(parent, branch, line)) return;
    outlines_[parent].variations.emplace(fork, present_);
  }
  begin_turn(address.turn);
}

/// By OpenTafl's specification an address names the move that is replaced. Its program does that in
/// the main line, but within a variation names the move before. The gaps tell the two apart.
std::optional<std::size_t> Draft::branch_at(std::size_t parent, Fork fork, int gaps) const {
  const auto& turns = outlines_[parent].turns;
  const std::size_t end = record.lines[parent].moves.size();
  const auto turn = turns.find(fork.turn);
  if (turn == turns.end()) {
    const int last = turns.empty() ? 0 : turns.rbegin()->first;
    return fork.turn - 1 == last ? std::optional(end) : std::nullopt;
  }
  const int slot =
      parent == 0 ? std::max(fork.slot, gaps) : fork.slot + (gaps == fork.slot ? 0 : 1);
  const std::size_t branch = turn->second.first + std::max(slot - turn->second.gaps, 0);
  return branch <= end ? std::optional(branch) : std::nullopt;
}

bool Draft::read_alternative(std::size_t line, const std::function<void()>& read) {
  const std::size_t parent = present_;
  const std::size_t end = record.lines[parent].moves.size();
  if (end == 0 || is_cut()) return false;
  if (open_variation(parent, end - 1, line)) read();
  present_ = parent;
  return true;
}

bool Draft::open_variation(std::size_t parent, std::optional<std::size_t> branch,
                           std::size_t line) {
  const std::size_t depth = outlines_[parent].depth + 1;
  if (depth > Annotations::max_depth || record.lines.size() > Annotations::max_variations) {
    fail(line, too_many_variations());
    return false;
  }
  if (!branch) warn(record.warnings, line, {"record.lost_variation"});
  present_ = record.lines.size();
  record.lines.push_back({branch ? std::optional(parent) : std::nullopt, branch.value_or(0)});
  outlines_.push_back({depth});
  return true;
}

void Draft::begin_turn(int number) {
  Outline& outline = outlines_[present_];
  const std::size_t end = record.lines[present_].moves.size();
  // A turn with no moves is forgotten, so that numbers alone take no memory.
  if (outline.turn && outline.turns.at(*outline.turn).first == end)
    outline.turns.erase(*outline.turn);
  outline.turn = number;
  outline.turns[number] = {end};
}

void Draft::add_gap() {
  Outline& outline = outlines_[present_];
  if (!outline.turn) return;
  Turn& turn = outline.turns.at(*outline.turn);
  if (turn.first == record.lines[present_].moves.size() && turn.gaps < move_limit) ++turn.gaps;
}

void Draft::add_move(RecordedMove move) {
  if (is_cut()) return;
  auto& moves = record.lines[present_].moves;
  if (is_in_variation()) {
    if (++variation_moves_ > Annotations::max_variation_moves)
      return fail(move.line, too_many_variations());
  } else if (record.stated.ends_game()) {
    return fail(move.line, {"record.move_after_result"});
  } else if (moves.size() >= max_written_moves) {
    return fail(move.line, {"record.too_many_moves", {{"most", move_limit}}});
  } else {
    record.last_comment.clear();
  }
  moves.push_back(std::move(move));
}

void Draft::add_mark(std::string_view signs) {
  RecordedLine& present = record.lines[present_];
  if (present.moves.empty() || is_cut()) return;
  std::string& mark = present.notes[present.moves.size()].mark;
  mark = fit_mark(mark + std::string(signs));
}

bool Draft::has_room_for(std::size_t bytes, std::size_t line) {
  text_bytes_ += bytes;
  if (text_bytes_ > max_written_bytes) fail(line, too_much_text());
  return text_bytes_ <= max_written_bytes;
}

void Draft::cut_variation(std::size_t line, const words::Phrase& why) {
  if (!is_cut()) warn(record.warnings, line, {"record.bad_variation", {{"fault", why}}});
  outlines_[present_].is_cut = true;
}

void Draft::fail(std::size_t line, words::Phrase phrase) {
  if (!record.fault) record.fault = RecordFault{line, std::move(phrase)};
}

}  // namespace taflhall::core::records
