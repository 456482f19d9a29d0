
#include "core/families/fidchell/fidchell.hpp"

namespace taflhall::core::fidchell {
namespace {

constexpr int longest_solved_win = 25;

/// What core/endings finds on the 7x7 board. Its tests hold these figures to the solver's.
Topic solved_endings() {
  const Example trap{arrange(7, gold, {{0, 2}, {1, 4}}, {{0, 0}}), {{1, 4}, {1, 0}}};
  return {{"guide.title.few_pieces"},
          {"guide.fidchell.few_pieces",
           {{"two", 3}, {"three", 11}, {"four", 24}, {"moves", longest_solved_win}}},
          trap};
}

}  // namespace

Guide Fidchell::guide() const {
  const int size = options_.size;
  Position deploying = arrange(size, gold, {{1, 1}}, {{3, 3}});
  const auto left = static_cast<std::uint8_t>(options_.pieces - 1);
  deploying.hand = {{left, left}};

  const Example slides{arrange(size, silver, {{4, 1}}, {{0, 1}}), {{0, 1}, {3, 1}}};
  const Example sandwich{arrange(size, gold, {{1, 3}, {3, 0}}, {{2, 3}}), {{3, 0}, {3, 3}}};
  const Example falls{arrange(size, gold, {{2, 0}}, {{1, 3}, {3, 3}}), {{2, 0}, {2, 3}}};
  const words::Arg pieces{"pieces", options_.pieces};

  Guide guide{
      {"guide.fidchell.summary", {pieces}},
      {
          {{"guide.title.pieces"}, {"guide.fidchell.pieces", {pieces}}},
          {{"guide.title.board"}, {"guide.board", {{"size", size}}}},
          {{"guide.title.aim"}, {"guide.fidchell.aim", {pieces}}},
          {{"guide.title.placing"},
           {"guide.fidchell.placing"},
           Example{deploying, Move::placement({2, 3})}},
          {{"guide.title.moving"}, {"guide.fidchell.moving"}, slides},
          {{"guide.title.capturing"}, {"guide.fidchell.capturing"}, sandwich},
          {{"guide.title.fatal_squares"}, {"guide.fidchell.fatal_squares"}, falls},
          {{"guide.title.endings"}, {"guide.fidchell.endings", {{"moves", options_.quiet_limit}}}},
      }};
  if (size == 7 && options_.pieces >= 4 && options_.quiet_limit >= longest_solved_win)
    guide.topics.push_back(solved_endings());
  return guide;
}

}  // namespace taflhall::core::fidchell
