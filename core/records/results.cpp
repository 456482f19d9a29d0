#include "core/records/results.hpp"

#include <algorithm>
#include <span>

#include "core/notation/scan.hpp"
#include "core/records/reading/tokens.hpp"

namespace taflhall::core::records {
namespace {

using Words = std::span<const std::string_view>;

/// No result takes more to say.
constexpr std::size_t max_result_bytes = 400;

struct Term {
  enum class Is {
    side,
    won,
    beat,  // only after the winner
    lost,
    against,  // only before the other side
    drawn,
    open,
    score,
    stopped,  // what a loser does, which names the reason too
    manner,   // a reason alone
    label,
    filler,
  };

  Is is = Is::filler;
  std::string_view phrases;  // parted by bars
  std::optional<Reason> reason;
  Side side = Side::one;
};

using Is = Term::Is;

constexpr auto vocabulary = std::to_array<Term>({
    {Is::side, "black|attackers|attacker|gold", {}, Side::one},
    {Is::side, "white|defenders|defender|silver", {}, Side::two},
    {Is::won, "won|wins|win|winner|winners|victory|victorious"},
    {Is::beat, "beat|beats"},
    {Is::lost, "lost|loses|lose|loser|loss"},
    {Is::against, "against|to"},
    {Is::drawn, "draw|drawn|tie|tied|1/2-1/2|1/2|\u00BD-\u00BD|\u00BD"},
    {Is::open, "*|ongoing|unfinished|no result|in progress|adjourned"},
    {Is::score, "1-0", {}, Side::one},
    {Is::score, "0-1", {}, Side::two},
    {Is::stopped, "---|resigned|resigns|resign|resignation|surrendered|surrenders|gave up|gives up",
     Reason::resignation},
    {Is::stopped,
     "timeout|time-out|time out|timed out|times out|out of time|time ran out|time expired|time "
     "forfeit|lost on time|loses on time|lose on time|forfeits on time|forfeited on time|flag "
     "fell|flagged|exceeded the time limit|time limit exceeded",
     Reason::timeout},
    {Is::stopped, "forfeit|forfeits|forfeited", Reason::forfeit},
    {Is::stopped, "left the game", Reason::abandoned},
    {Is::manner, "by resignation", Reason::resignation},
    {Is::manner, "time|on time|by timeout|on timeout", Reason::timeout},
    {Is::manner, "by forfeit|by default|walkover", Reason::forfeit},
    {Is::manner, "abandoned|abandonment", Reason::abandoned},
    {Is::manner, "adjudication|adjudicated", Reason::adjudication},
    {Is::manner, "agreed|agreement|mutual agreement", Reason::agreement},
    {Is::manner,
     "repetition|repetitions|threefold repetition|perpetual repetition|same position arose three "
     "times|same position occurred three times|same position came up three times",
     Reason::repetition},
    {Is::manner, "king escaped|king escapes|king has escaped|king escape|escape",
     Reason::king_escaped},
    {Is::manner, "king captured|king was captured|king is captured|king capture",
     Reason::king_captured},
    {Is::manner, "exit fort|edge fort", Reason::exit_fort},
    {Is::manner, "encirclement|encircled", Reason::encircled},
    {Is::label, "result"},
    {Is::filler,
     "-|a|after|and|are|by|clock|for|game|game over|has|have|in|is|move|moves|normal|on|ran|run|"
     "runs|s|the|was"},
});

/// Without these, a clause that is not understood is only prose.
constexpr auto telling_words = std::to_array<std::string_view>(
    {"won",     "win",      "wins",        "winner",  "victory", "lost",   "lose",
     "loses",   "loser",    "loss",        "draw",    "drawn",   "tie",    "resign",
     "resigns", "resigned", "resignation", "timeout", "forfeit", "result", "beat",
     "beats",   "defeated", "stalemate",   "---"});

bool is_number(std::string_view word) { return std::ranges::all_of(word, scan::is_digit); }

bool is_telling(std::string_view word) {
  const bool is_score =
      word.size() == 3 && word[1] == '-' && scan::is_digit(word[0]) && scan::is_digit(word[2]);
  return is_score || std::ranges::find(telling_words, word) != telling_words.end();
}

std::vector<std::string_view> words_of(std::string_view text) {
  return scan::split(text, " \t:\"'|=.");
}

/// With "1 - 0", "1:0" and "0.5-0.5" as the scores that they are.
std::string with_plain_scores(std::string text) {
  constexpr auto spellings = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{" - ", "-"}, {":", "-"}, {" : ", "-"}});
  for (const auto& [written, plain] : spellings) {
    for (auto at = text.find(written, 1); at != std::string::npos;
         at = text.find(written, at + 1)) {
      const std::size_t end = at + written.size();
      if (scan::is_digit(text[at - 1]) && end < text.size() && scan::is_digit(text[end]))
        text.replace(at, written.size(), plain);
    }
  }
  constexpr std::string_view halves = "0.5-0.5";
  if (const auto at = text.find(halves); at != std::string::npos)
    text.replace(at, halves.size(), "1/2-1/2");
  return text;
}

struct Phrasing {
  std::vector<std::string_view> words;
  Term term;
};

const std::vector<Phrasing>& phrasings() {
  static const auto all = [] {
    std::vector<Phrasing> listed;
    for (const Term& term : vocabulary) {
      for (const auto phrase : scan::split(term.phrases, "|"))
        listed.push_back({words_of(phrase), term});
    }
    return listed;
  }();
  return all;
}

/// The longest phrases that make up the words, less the fillers. None if a word is in no phrase.
std::optional<std::vector<Term>> terms_of(Words words, std::span<const Phrasing> names) {
  std::vector<Term> terms;
  for (bool may_count = true; !words.empty();) {
    const Phrasing* longest = nullptr;
    for (const auto known : {std::span(phrasings()), names}) {
      for (const Phrasing& phrasing : known) {
        const std::size_t length = phrasing.words.size();
        if (length > (longest == nullptr ? 0 : longest->words.size()) && length <= words.size() &&
            std::ranges::equal(phrasing.words, words.first(length))) {
          longest = &phrasing;
        }
      }
    }
    // A number is a turn's, or as in "after 30 moves". In "time 600" it is neither.
    if (longest == nullptr && !(may_count && is_number(words.front()))) return std::nullopt;
    may_count = longest == nullptr || longest->term.is == Is::filler;
    if (longest != nullptr && longest->term.is != Is::filler) terms.push_back(longest->term);
    words = words.subspan(longest == nullptr ? 1 : longest->words.size());
  }
  return terms;
}

Claim win_for(Side side) { return side == Side::one ? Claim::side_one_won : Claim::side_two_won; }

/// What the first two terms say together: "Black won", "White resigns", "a win for Black".
std::optional<Statement> paired(const Term& first, const Term& second) {
  const bool side_leads = first.is == Is::side;
  const Term& side = side_leads ? first : second;
  const Term& verb = side_leads ? second : first;
  if (side.is != Is::side) return std::nullopt;
  if (verb.is == Is::won || (verb.is == Is::beat && side_leads))
    return Statement{win_for(side.side)};
  if (verb.is == Is::lost || verb.is == Is::stopped)
    return Statement{win_for(opponent(side.side)), verb.reason, verb.is == Is::stopped};
  return std::nullopt;
}

std::optional<Statement> alone(const Term& term, const Statement& so_far, const Naming& naming) {
  switch (term.is) {
    case Is::drawn: return Statement{Claim::draw};
    case Is::open: return Statement{Claim::no_result};
    case Is::stopped: return Statement{Claim::none, term.reason, true};
    case Is::manner: return Statement{Claim::none, term.reason};
    case Is::score:
      return Statement{win_for(term.side == naming.first_in_score ? Side::one : Side::two)};
    case Is::against:
    case Is::side:  // "Black won against White"
      if (so_far.claim != Claim::none && so_far.claim != Claim::no_result) return Statement{};
      return std::nullopt;
    default: return std::nullopt;
  }
}

std::optional<Statement> statement_of(std::span<const Term> terms, const Naming& naming) {
  if (!terms.empty() && terms.front().is == Is::label) {
    terms = terms.subspan(1);
    if (terms.empty()) return std::nullopt;
    if (terms.size() == 1 && terms[0].is == Is::side) return Statement{win_for(terms[0].side)};
  }
  Statement statement;
  while (!terms.empty()) {
    // In "timeout White won", the side goes with what follows it.
    const bool is_taken = terms.size() > 2 && terms[1].is == Is::side && paired(terms[1], terms[2]);
    const auto pair = terms.size() > 1 && !is_taken ? paired(terms[0], terms[1]) : std::nullopt;
    const auto said = pair ? pair : alone(terms[0], statement, naming);
    if (!said || !statement.add(*said)) return std::nullopt;
    terms = terms.subspan(pair ? 2 : 1);
  }
  return statement;
}

/// In "Black won after a long fight" the rest is a story, unless it too speaks of the result.
std::optional<Statement> before_story(Words words, std::span<const Phrasing> names,
                                      const Naming& naming) {
  const auto story = std::ranges::find(words, "after");
  const auto bears_on_result = [](std::string_view word) {
    return is_telling(word) || word == "time";
  };
  if (std::any_of(story, words.end(), bears_on_result)) return std::nullopt;
  const auto terms = terms_of({words.begin(), story}, names);
  const auto said = terms ? statement_of(*terms, naming) : std::nullopt;
  return said && said->ends_game() ? said : std::nullopt;
}

}  // namespace

bool Statement::add(const Statement& other) {
  if (claim != Claim::none && other.claim != Claim::none && claim != other.claim) return false;
  if (claim == Claim::none) claim = other.claim;
  if (!reason) reason = other.reason;
  is_stop |= other.is_stop;
  return true;
}

Reading read_result(std::string_view text, const Naming& naming) {
  const std::string plain = with_plain_scores(normalise(text.substr(0, max_result_bytes)));
  const PerSide<std::string> plain_names{
      {normalise(naming.names[Side::one]), normalise(naming.names[Side::two])}};
  std::vector<Phrasing> names;
  for (const Side side : both_sides) {
    if (plain_names[side] != plain_names[opponent(side)])
      names.push_back({words_of(plain_names[side]), {Is::side, {}, {}, side}});
  }

  Reading reading{.is_whole = text.size() <= max_result_bytes};
  for (const auto clause : scan::split(plain, ".,;!()")) {
    const auto words = words_of(clause);
    const auto terms = text.size() <= max_result_bytes ? terms_of(words, names) : std::nullopt;
    auto said = terms ? statement_of(*terms, naming) : std::nullopt;
    if (!terms && text.size() <= max_result_bytes) said = before_story(words, names, naming);
    if (said && reading.statement.add(*said)) continue;
    if (said) return {.is_whole = false, .has_doubt = true};  // it contradicts itself
    reading.is_whole = false;
    reading.has_doubt |= std::ranges::any_of(words, is_telling);
  }
  return reading;
}

}  // namespace taflhall::core::records
