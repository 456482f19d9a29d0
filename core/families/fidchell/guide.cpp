
#include "core/families/fidchell/fidchell.hpp"

namespace taflhall::core::fidchell {

Guide Fidchell::guide() const {
  const int size = options_.size;
  Position deploying = arrange(size, gold, {{1, 1}}, {{3, 3}});
  const auto left = static_cast<std::uint8_t>(options_.pieces - 1);
  deploying.hand = {{left, left}};

  const Example slides{arrange(size, silver, {{4, 1}}, {{0, 1}}), {{0, 1}, {3, 1}}};
  const Example sandwich{arrange(size, gold, {{1, 3}, {3, 0}}, {{2, 3}}), {{3, 0}, {3, 3}}};
  const Example falls{arrange(size, gold, {{2, 0}}, {{1, 3}, {3, 3}}), {{2, 0}, {2, 3}}};
  const words::Arg pieces{"pieces", options_.pieces};

  return {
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
}

}  // namespace taflhall::core::fidchell
