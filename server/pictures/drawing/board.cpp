#include "server/pictures/drawing/board.hpp"

#include "server/pictures/drawing/paths.hpp"
#include "server/pictures/drawing/pieces.hpp"
#include "server/pictures/drawing/surfaces.hpp"

namespace taflhall::drawing {
namespace {

/// Among pegs it is a ring, since a disc would pass for a gold piece.
Figure mark_of(core::Move move, int board_size, bool has_pegs) {
  const Shape ring{circle_path(unit / 2.0), Paint{0xf3cd62, 0.12}, Paint{0xfff3d6, 0.8}, 4};
  const Shape wash{square_path(-unit / 2.0, -unit / 2.0, unit), Paint{0xf3cd62, 0.42}};
  Figure mark{{has_pegs ? ring : wash}, {centre_of(move.to, board_size)}};
  if (!move.is_placement()) mark.places.push_back(centre_of(move.from, board_size));
  return mark;
}

std::vector<Place> places_of(core::Piece piece, const core::Board& board) {
  std::vector<Place> places;
  board.pieces(piece.side).for_each([&](core::Square square) {
    if (board.at(square) == piece) places.push_back(centre_of(square, board.size()));
  });
  return places;
}

}  // namespace

Drawing draw_board(const core::Game& game) {
  const core::Profile& profile = game.profile();
  const bool has_pegs = profile.family.name == "fidchell";
  Drawing board = has_pegs ? draw_ballinderry(profile.size()) : draw_slate(profile);
  if (game.ply() > 0)
    board.figures.push_back(mark_of(game.history().back().move, profile.size(), has_pegs));
  for (const core::Piece piece : profile.pieces) {
    const char symbol = profile.family.pieces[piece].symbol;
    const auto figures = draw_pieces(symbol, places_of(piece, game.position().board));
    board.figures.insert(board.figures.end(), figures.begin(), figures.end());
  }
  std::erase_if(board.figures, [](const Figure& figure) { return figure.places.empty(); });
  return board;
}

}  // namespace taflhall::drawing
