#include "core/families/tafl/otn.hpp"

#include <fmt/format.h>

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
  visit("sw", "nws", options.shieldwall...);
  visit("swf", "ny", options.shieldwall_needs_flank...);
  visit("efe", "ny", options.edge_fort_wins...);
  visit("linc", "ny", options.linnaean_capture...);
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

std::string write_value(const PieceSet& pieces, std::string_view /*letters*/) {
  std::string text;
  for (const Piece piece : all_pieces) {
    if (pieces.contains(piece)) text += family.pieces[index_of(piece)].symbol;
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
    if (entry.value.find(family.pieces[index_of(piece)].symbol) != std::string_view::npos)
      pieces.insert(piece);
  }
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
  return refuse_unplayable_pieces(text)
      .and_then([&] { return refuse_unplayable_keys(entries, *size); })
      .and_then([&] { return parse_board(text, family, *size); });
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

std::string write_rules(std::string_view name, const Options& options) {
  std::string text = fmt::format("dim:{} {}", options.start.size(), name_entry(name));
  const Options defaults = defaults_for(options.start);
  for_each_option(
      [&](std::string_view key, std::string_view letters, const auto& value, const auto& usual) {
        if (value != usual) text += fmt::format(" {}:{}", key, write_value(value, letters));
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
        if (value && read) read = read_value({key, *value, letters, start->size()}, member);
      },
      options);
  if (read) read = read_extensions(entries, options);
  if (!read) return tl::make_unexpected(read.error());
  options.corners.hostile_when_held =
      options.corners.hostile_when_empty;  // OTN has one key for both
  return std::make_shared<Tafl>(std::string(id), entries.take_name("Custom tafl"), options);
}

}  // namespace taflhall::core::tafl
