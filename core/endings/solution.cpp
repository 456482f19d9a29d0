#include "core/endings/solution.hpp"

#include <stdexcept>
#include <string_view>

namespace taflhall::core::endings {
namespace {

constexpr int most_plies = 127;

std::int8_t packed(Verdict verdict) {
  if (verdict.plies > most_plies) throw std::overflow_error("an ending is too long for its table");
  return static_cast<std::int8_t>(verdict.result == Result::loss ? -1 - verdict.plies
                                                                 : verdict.plies);
}

Verdict unpacked(std::int8_t entry) {
  if (entry == 0) return {};
  return entry > 0 ? Verdict{Result::win, entry} : Verdict{Result::loss, -1 - entry};
}

Balance balance_of(int one, int other) { return {std::max(one, other), std::min(one, other)}; }

}  // namespace

void Solution::solve(Balance balance) {
  if (balance.fewer == 0 || balance.more == 1 || find(balance) != nullptr) return;
  solve(balance_of(balance.more - 1, balance.fewer));
  solve({balance.more, balance.fewer - 1});
  Table table{balance, Numbering(size_, balance), {}};
  work_back(table);
  tables_.push_back(std::move(table));
}

Verdict Solution::verdict(Ending ending) const {
  if (ending.mover == 0) return {Result::loss};
  if (ending.waiter == 0) return {Result::win};
  const Balance balance = balance_of(std::popcount(ending.mover), std::popcount(ending.waiter));
  if (balance.more == 1) return {};
  const Table& table = *find(balance);
  return unpacked(table.entries[table.numbering.number_of(ending)]);
}

Census Solution::census(int movers, int waiters) const {
  const auto& [balance, numbering, entries] = *find(balance_of(movers, waiters));
  Census census;
  for (std::size_t number = 0; number < entries.size(); ++number) {
    const Ending ending = numbering.ending_at(number);
    if (std::popcount(ending.mover) != movers || !ending.is_possible() ||
        numbering.number_of(ending) != number)
      continue;
    const auto [result, plies] = unpacked(entries[number]);
    const int copies = numbering.copies_of(ending);
    if (result == Result::win) {
      census.won += copies;
      census.longest_win = std::max(census.longest_win, plies);
    } else if (result == Result::loss) {
      census.lost += copies;
      census.longest_loss = std::max(census.longest_loss, plies);
    } else {
      census.drawn += copies;
    }
  }
  return census;
}

const Solution::Table* Solution::find(Balance balance) const {
  const auto found = std::ranges::find(tables_, balance, &Table::balance);
  return found == tables_.end() ? nullptr : &*found;
}

/// The quickest win that begins with a capture, or else a draw.
Verdict Solution::by_captures(Ending ending) const {
  Verdict best;
  if (!ending.has_target(squares_)) return best;
  ending.any_next(squares_, [&](Ending next, bool has_captured) {
    const Verdict reply = has_captured ? verdict(next) : Verdict{};
    if (reply.result == Result::loss && (best.result == Result::draw || reply.plies < best.plies))
      best = {Result::win, reply.plies + 1};
    return false;
  });
  return best;
}

/// A loss if every move is known to lose, or else a draw. The table is final up to `known_plies`.
Verdict Solution::if_lost(const Table& table, Ending ending, int known_plies) const {
  int plies = 0;
  const bool has_hope = ending.any_next(squares_, [&](Ending next, bool has_captured) {
    if (!has_captured && known_plies == 0) return true;
    const Verdict reply =
        has_captured ? verdict(next) : unpacked(table.entries[table.numbering.number_of(next)]);
    plies = std::max(plies, reply.plies + 1);
    return reply.result != Result::win || (!has_captured && reply.plies > known_plies);
  });
  return has_hope ? Verdict{} : Verdict{Result::loss, plies};
}

/// Settles the endings in order of their plies. Those that are never reached are draws.
void Solution::work_back(Table& table) const {
  const Numbering& numbering = table.numbering;
  table.entries.resize(numbering.count());
  int longest = 0;
  const auto enter = [&](std::size_t number, Verdict verdict) {
    table.entries[number] = packed(verdict);
    longest = std::max(longest, verdict.plies);
  };

  for (std::size_t number = 0; number < numbering.count(); ++number) {
    const Ending ending = numbering.ending_at(number);
    if (!ending.is_possible()) continue;
    const Verdict capture = by_captures(ending);
    enter(number, capture.result == Result::win ? capture : if_lost(table, ending, 0));
  }

  const auto for_each_before = [&](Verdict settled, auto&& visit) {
    const std::string_view bytes(reinterpret_cast<char*>(table.entries.data()), numbering.count());
    const auto wanted = static_cast<char>(packed(settled));
    for (auto at = bytes.find(wanted); at < bytes.size(); at = bytes.find(wanted, at + 1)) {
      numbering.ending_at(at).for_each_earlier(
          squares_, [&](Ending earlier) { visit(earlier, numbering.number_of(earlier)); });
    }
  };
  for (int plies = 0; plies <= longest; ++plies) {
    for_each_before({Result::loss, plies}, [&](Ending /*earlier*/, std::size_t number) {
      const Verdict so_far = unpacked(table.entries[number]);
      if (so_far.result == Result::draw || so_far.plies > plies)
        enter(number, {Result::win, plies + 1});
    });
    if (plies == 0) continue;
    for_each_before({Result::win, plies}, [&](Ending earlier, std::size_t number) {
      if (table.entries[number] == 0) enter(number, if_lost(table, earlier, plies));
    });
  }
}

}  // namespace taflhall::core::endings
