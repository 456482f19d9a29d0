#include "core/families/tafl/otn.hpp"

#include <fmt/format.h>

#include "core/families/tafl/speed_limits.hpp"
#include "core/families/tafl/tafl.hpp"
#include "core/families/tafl/unplayable.hpp"
#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::core::tafl {
namespace {

/// Calls `visit(key, member, ...)` for each option, so that reading and writing share one list.
/// An enum or bool comes with a letter for each of its values, in order. A letter that
/// comes twice is OpenTafl's nearest to a value of our own, which an `x` key then names.
template <class Visit, class... AnyOptions>
void for_each_option(Visit&& visit, AnyOptions&... options) {
  visit("esc", "ce", options.goal...);
  visit("surf", "ny", options.ring_wins...);
  visit("atkf", "yn", options.first...);
  visit("tfr", "diwlw", options.repetition...);
  visit("ka", "yhan", options.king_arms...);
  visit("ks", "smcwc", options.king_strength...);
  visit("kj", "nrjc", options.king_jump...);
  visit("nj", "nrjc", options.knight_jump...);
  visit("cj", "nrjc", options.commander_jump...);
  visit("spd", "", options.speed_limits...);
  visit("cor", "", options.corners.squares...);
  visit("cen", "", options.throne.squares...);
  visit("corh", "", options.corners.hostile_when_empty...);
  visit("cenh", "", options.throne.hostile_when_held...);
  visit("cenhe", "", options.throne.hostile_when_empty...);
  visit("corp", "", options.corners.may_pass...);
  visit("cenp", "", options.throne.may_pass...);
  visit("cors", "", options.corners.may_stop...);
  visit("cens", "", options.throne.may_stop...);
  visit("corre", "", options.corners.may_enter...);
  visit("cenre", "", options.throne.may_enter...);
  visit("afor", "", options.attackers_camps.squares...);
  visit("aforh", "", options.attackers_camps.hostile_when_empty...);
  visit("aforp", "", options.attackers_camps.may_pass...);
  visit("afors", "", options.attackers_camps.may_stop...);
  visit("aforre", "", options.attackers_camps.may_enter...);
  visit("dfor", "", options.defenders_camps.squares...);
  visit("dforh", "", options.defenders_camps.hostile_when_empty...);
  visit("dforp", "", options.defenders_camps.may_pass...);
  visit("dfors", "", options.defenders_camps.may_stop...);
  visit("dforre", "", options.defenders_camps.may_enter...);
  visit("sw", "nws", options.shieldwall...);
  visit("swf", "ny", options.shieldwall_needs_flank...);
  visit("efe", "ny", options.edge_fort_wins...);
  visit("linc", "ny", options.linnaean_capture...);
  visit("ber", "ncm", options.berserk...);
  visit("xsep", "ny", options.camps_are_separate...);
  visit("xsafe", "", options.shelters...);
  visit("xtwice", "ny", options.twice_is_repetition...);
}

/// Resets whatever can have no effect, so that equal games have equal rules strings.
void drop_idle_options(Options& options) {
  const Options usual;
  if (options.attackers_camps.squares.empty()) options.attackers_camps = usual.attackers_camps;
  if (options.defenders_camps.squares.empty()) options.defenders_camps = usual.defenders_camps;
  const std::vector<Piece> present = pieces_in(options.start);
  if (std::ranges::count(present, Kind::knight, &Piece::kind) == 0)
    options.knight_jump = usual.knight_jump;
  if (std::ranges::count(present, Kind::commander, &Piece::kind) == 0)
    options.commander_jump = usual.commander_jump;

  // An officer who is not in the game is treated as his side's soldiers are.
  for (const Piece piece : all_pieces) {
    if (std::ranges::count(present, piece) > 0) continue;
    const Piece soldier = soldier_of(piece.side);
    options.speed_limits[piece] = options.speed_limits[soldier];
    for_each_option(
        [&]<class Value>(std::string_view /*key*/, std::string_view /*letters*/, Value& value) {
          if constexpr (std::is_same_v<Value, PieceSet>) {
            value.erase(piece);
            if (value.contains(soldier)) value.insert(piece);
          }
        },
        options);
  }
  // The notation has one key for both.
  for (Zone* zone : {&options.corners, &options.attackers_camps, &options.defenders_camps})
    zone->hostile_when_held = zone->hostile_when_empty;
}

Options defaults_for(const Board& start) {
  const int last = start.size() - 1;
  Options options{start};
  options.corners.squares = {square_at(0, 0), square_at(last, 0), square_at(0, last),
                             square_at(last, last)};
  options.throne.squares = {square_at(last / 2, last / 2)};
  return options;
}

template <class Choice>
std::string write_value(Choice choice, std::string_view letters) {
  return {letters[static_cast<std::size_t>(choice)]};
}

std::string write_value(const SquareSet& squares, std::string_view /*letters*/) {
  std::string text;
  squares.for_each([&](Square square) { text += to_text(square) + ','; });
  return text;
}

std::string write_value(const PerPiece<int>& limits, std::string_view /*letters*/) {
  return write_speed_limits(limits);
}

std::string write_pieces(const PieceSet& pieces, const Board& start) {
  std::string text;
  for (const Piece piece : pieces_in(start)) {
    if (pieces.contains(piece)) text += family.pieces[piece].symbol;
  }
  return text;
}

struct Entry {
  std::string_view key;
  std::string_view value;
  std::string_view letters;
  int board_size;

  [[nodiscard]] tl::unexpected<Fault> refuse(words::Phrase phrase) const {
    phrase.args.emplace_back("key", key);
    phrase.args.emplace_back("value", scan::excerpt(value));
    return fault(std::move(phrase));
  }
  [[nodiscard]] tl::unexpected<Fault> refuse_as_no_choice() const {
    const std::string choices = scan::join(letters, ", ");
    return refuse({"rules.needs_choice", {{"choices", choices}, {"count", letters.size()}}});
  }
};

template <class Choice>
Checked<void> read_value(const Entry& entry, Choice& choice) {
  const auto place =
      entry.value.size() == 1 ? entry.letters.find(entry.value) : std::string_view::npos;
  if (place == std::string_view::npos) return entry.refuse_as_no_choice();
  choice = static_cast<Choice>(place);
  return {};
}

Checked<void> read_value(const Entry& entry, SquareSet& squares) {
  if (entry.value == "default") return {};
  squares = {};
  for (const auto name : scan::split(entry.value, ",")) {
    const auto square = parse_square(name);
    if (!square || !square->within(entry.board_size)) return entry.refuse({"rules.needs_squares"});
    squares.insert(*square);
  }
  return {};
}

Checked<void> read_value(const Entry& entry, PieceSet& pieces) {
  if (entry.value.find_first_not_of("tcnkmgTCNKMG") != std::string_view::npos) {
    return entry.refuse({"rules.needs_pieces"});
  }
  pieces = {};
  for (const Piece piece : all_pieces) {
    if (entry.value.find(family.pieces[piece].symbol) != std::string_view::npos)
      pieces.insert(piece);
  }
  return {};
}

Checked<void> read_value(const Entry& entry, PerPiece<int>& limits) {
  const auto read = parse_speed_limits(entry.value, entry.board_size);
  if (!read) return entry.refuse({"rules.needs_speeds"});
  limits = *read;
  return {};
}

/// `starti` is `start` with its ranks from the top down.
Checked<Board> read_start(RulesEntries& entries) {
  const auto size = entries.take_number("dim", min_board_size, max_board_size);
  if (!size) return tl::make_unexpected(size.error());
  const auto upright = entries.take("start");
  const auto inverted = entries.take("starti");
  if (upright.has_value() == inverted.has_value()) return fault({"rules.needs_start"});
  auto ranks = scan::split(upright ? *upright : *inverted, "/");
  if (inverted) std::reverse(ranks.begin(), ranks.end());
  const std::string text = scan::join(ranks, "/");
  return refuse_unplayable_pieces(text).and_then([&] { return parse_board(text, family, *size); });
}

/// Whether `key` speaks only of pieces or fortresses that the game lacks, so that any value will
/// do.
bool is_idle(std::string_view key, std::string_view value, const Options& options) {
  const bool has_officers = options.start.officer_count() > 0;
  if (key == "nj" || key == "cj") return !has_officers;
  if (key == "spd") return !has_officers && frees_soldiers_and_king(value, options.start.size());
  if (key.size() > 4 && key.substr(1, 3) == "for")
    return options.camps_of(key[0] == 'a' ? attackers : defenders).squares.empty();
  return false;
}

Checked<void> read_extensions(RulesEntries& entries, Options& options) {
  if (const auto value = entries.take("xks")) {
    if (*value != "t") return Entry{"xks", *value, "t"}.refuse_as_no_choice();
    options.king_strength = KingStrength::on_throne;
  }
  if (const auto value = entries.take("xtfr")) {
    if (*value != "a") return Entry{"xtfr", *value, "a"}.refuse_as_no_choice();
    options.repetition = Repetition::attackers_win;
  }
  return {};
}

}  // namespace

std::string write_rules(std::string_view name, Options options) {
  drop_idle_options(options);
  std::string text = fmt::format("dim:{} {}", options.start.size(), name_entry(name));
  const Options defaults = defaults_for(options.start);
  for_each_option(
      [&]<class Value>(std::string_view key, std::string_view letters, const Value& value,
                       const Value& usual) {
        if (value == usual) return;
        if constexpr (std::is_same_v<Value, PieceSet>) {
          text += fmt::format(" {}:{}", key, write_pieces(value, options.start));
        } else {
          text += fmt::format(" {}:{}", key, write_value(value, letters));
        }
      },
      options, defaults);
  if (options.king_strength == KingStrength::on_throne) text += " xks:t";
  if (options.repetition == Repetition::attackers_win) text += " xtfr:a";
  return text + " start:" + to_text(options.start, family);
}

Checked<SharedRules> read_rules(std::string_view id, RulesEntries& entries) {
  const auto start = read_start(entries);
  if (!start) return tl::make_unexpected(start.error());

  Options options = defaults_for(*start);
  Checked<void> read;
  for_each_option(
      [&](std::string_view key, std::string_view letters, auto& member) {
        auto value = entries.take(key);
        if (key == "ks" && (value == "y" || value == "n"))
          value = value == "y" ? "s" : "w";  // older names
        if (value && read && !is_idle(key, *value, options))
          read = read_value({key, *value, letters, start->size()}, member);
      },
      options);
  if (read) read = read_extensions(entries, options);
  if (!read) return tl::make_unexpected(read.error());
  for (const char* jump_of_refused_piece : {"mj", "gj"}) entries.take(jump_of_refused_piece);
  drop_idle_options(options);
  return std::make_shared<Tafl>(std::string(id), entries.take_name("Custom tafl"), options);
}

}  // namespace taflhall::core::tafl
