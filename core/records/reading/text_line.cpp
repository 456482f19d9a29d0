#include "core/records/reading/text_line.hpp"

#include <utility>

#include "core/notation/scan.hpp"

namespace taflhall::core::records {
namespace {

/// "12b." or, with `may_end`, "12b" and a space.
std::optional<Fork> take_turn_and_slot(std::string_view& text, bool may_end) {
  const auto turn = scan::take_number(text);
  if (!turn || text.size() < 2 || text[0] < 'a' || text[0] > 'z') return std::nullopt;
  const bool is_closed = text[1] == '.' || (may_end && (text[1] == ' ' || text[1] == '\t'));
  if (!is_closed) return std::nullopt;
  const Fork fork{*turn, text[0] - 'a'};
  text.remove_prefix(2);
  return fork;
}

std::optional<Address> take_address(std::string_view& text) {
  std::string_view rest = text;
  Address address;
  auto fork = take_turn_and_slot(rest, false);
  // One fork too many is enough to refuse it by.
  while (fork && address.forks.size() <= Annotations::max_depth) {
    const auto number = scan::take_number(rest);
    if (!number) break;
    if (!rest.starts_with('.')) return std::nullopt;
    rest.remove_prefix(1);
    address.forks.push_back({fork->turn, fork->slot, *number});
    fork = take_turn_and_slot(rest, true);
  }
  if (!fork || address.forks.empty()) return std::nullopt;
  address.turn = fork->turn;
  text = rest;
  return address;
}

}  // namespace

TextLine::TextLine(BracketFilter::Filtered filtered)
    : written_(std::move(filtered.outside)), brackets_(std::move(filtered.closed)) {
  const std::string_view written = written_;
  std::size_t done = 0;
  for (Bracket& bracket : brackets_) {
    plain_ += normalise(written.substr(done, bracket.offset - done));
    done = std::exchange(bracket.offset, plain_.size());
  }
  plain_ += normalise(written.substr(done));

  std::string_view rest = plain_;
  if (scan::trim(rest).starts_with('#')) return;
  std::string_view after_address = scan::trim(rest);
  address_ = take_address(after_address);
  tokens_ = tokenise(address_ ? after_address : rest);
}

std::string_view TextLine::plain(Tokens run) const {
  const std::size_t from = offset_of(run.front());
  return std::string_view(plain_).substr(from,
                                         offset_of(run.back()) + run.back().text.size() - from);
}

std::string_view TextLine::written(Tokens run) const {
  return before_normalising(written_, offset_of(run.front()), plain(run).size());
}

}  // namespace taflhall::core::records
