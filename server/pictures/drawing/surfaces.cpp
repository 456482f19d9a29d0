#include "server/pictures/drawing/surfaces.hpp"

#include <cmath>
#include <numbers>

#include "server/pictures/drawing/paths.hpp"

namespace taflhall::drawing {
namespace {

constexpr const char* looped_square =
    "M-11-22V22a11 11 0 1 1-11-11H22a11 11 0 1 1-11 11V-22a11 11 0 1 1 11 11H-22"
    "a11 11 0 1 1 11-11Z";
constexpr const char* ringed_cross =
    "M-34 0a34 34 0 1 0 68 0a34 34 0 1 0-68 0M0-34Q0 0 34 0Q0 0 0 34Q0 0-34 0Q0 0 0-34";
constexpr const char* tent = "M-27 20L0-29L27 20ZM-10 20L0 1L10 20";
constexpr const char* tower = "M-22 25V-25H-12V-14H-5V-25H5V-14H12V-25H22V25Z";
/// In hundredths of the board.
constexpr const char* clefts =
    "M0 22L18 17L31 19L55 9L70 10L88 0H58L34 8L0 12ZM0 66L22 57L40 58L63 46L100 39V50L71 55L46 68"
    "L24 69L0 79ZM36 100L60 87L78 86L100 75V83L66 100Z";

Shape whole_of(const Drawing& board, Paint paint) {
  return {square_path(-board.margin, -board.margin, board.extent()), paint};
}

Figure carved(const core::SquareSet& squares, int board_size, const char* motif,
              Paint floor = {0x1d262c, 0.38}) {
  Figure figure{{{square_path(-unit / 2.0, -unit / 2.0, unit), floor},
                 {motif, std::nullopt, Paint{0xdfe6e4, 0.75}, 4}},
                {}};
  squares.for_each(
      [&](core::Square square) { figure.places.push_back(centre_of(square, board_size)); });
  return figure;
}

/// The inner square winds the other way, which leaves it unpainted.
Figure edge_as_goal(int span) {
  const std::string edge = square_path(0, 0, span);
  const std::string inner = fmt::format("M{0} {0}V{1}H{1}V{0}Z", unit, span - unit);
  return {{{edge + inner, Paint{0x1d262c, 0.3}}, {edge, std::nullopt, Paint{0xe9c46f}, 7}}};
}

std::string grid_path(int span) {
  std::string lines;
  for (int at = 0; at <= span; at += unit) lines += fmt::format("M{0} 0V{1}M0 {0}H{1}", at, span);
  return lines;
}

/// Two strands twisted along a line. Each stroke ends short, where it passes under the next.
std::string twist_path(double length) {
  constexpr int steps = 12;
  const auto turns = std::lround(length / 44);
  const double pitch = length / static_cast<double>(turns);
  std::string path;
  for (int turn = -1; turn < turns; ++turn) {
    char command = 'M';
    for (int step = 0; step <= steps; ++step) {
      const double phase = 0.17 + step * 1.66 / steps;
      const double x = (turn + phase) * pitch;
      if (x <= 0 || x >= length) continue;
      path += fmt::format("{}{:.1f} {:.1f}", command, x, 12 * std::sin(phase * std::numbers::pi));
      command = 'L';
    }
  }
  return path;
}

/// A place by the top left corner, and the like by each of the other three.
std::vector<Place> all_round(Place first, int span) {
  std::vector<Place> places{first};
  while (places.size() < 4) {
    const Place last = places.back();
    places.push_back({span - last.y, last.x, last.degrees + 90, last.scale});
  }
  return places;
}

std::string holes_path(int board_size) {
  std::string holes;
  for (int row = 0; row < board_size; ++row) {
    for (int file = 0; file < board_size; ++file)
      holes += dot_path((file + 0.5) * unit, (row + 0.5) * unit);
  }
  return holes;
}

}  // namespace

Place centre_of(core::Square square, int board_size) {
  return {(square.file + 0.5) * unit, (board_size - square.rank - 0.5) * unit};
}

Drawing draw_slate(const core::Profile& profile) {
  const int span = profile.size() * unit;
  Drawing board{span, span / 30};
  auto& figures = board.figures;
  figures.push_back(
      {{whole_of(board, {0x3d4950}), {square_path(0, 0, span), Paint{0x76868f, 1, 0x55636c}}}});
  figures.push_back({{{clefts, Paint{0xffffff, 0.035}}}, {{.scale = span / 100.0}}});
  if (profile.corners.empty()) figures.push_back(edge_as_goal(span));
  figures.push_back(carved(profile.corners, profile.size(), looped_square));
  figures.push_back(carved(profile.throne, profile.size(), ringed_cross));
  figures.push_back(carved(profile.camps[core::Side::one], profile.size(), tent, {0xa3573f, 0.7}));
  figures.push_back(carved(profile.camps[core::Side::two], profile.size(), tower, {0x4f7a52, 0.7}));
  figures.push_back({{{grid_path(span), std::nullopt, Paint{0x222c32, 0.55}, 2.5}}, {{2, 2}}});
  figures.push_back({{{grid_path(span), std::nullopt, Paint{0xd5dedf, 0.5}}}});
  return board;
}

Drawing draw_ballinderry(int board_size) {
  constexpr int lip = 14;
  constexpr int knotwork_width = 46;
  constexpr double band = -lip - knotwork_width / 2.0;
  constexpr Paint knotwork{0xc9975a};
  constexpr Paint inlay{0xdcb27a, 0.6};
  const int span = board_size * unit;
  const int field = span + 2 * lip;
  const std::string holes = holes_path(board_size);
  Drawing board{span, lip + knotwork_width};
  board.figures = {
      {{whole_of(board, {0x38200f}),
        {square_path(-lip, -lip, field), Paint{0x80502f, 1, 0x55301b}, knotwork}}},
      {{{twist_path(field), std::nullopt, knotwork, 5}}, all_round({-lip, band}, span)},
      {{{looped_square, std::nullopt, knotwork, 6}}, all_round({band, band, 0, 0.45}, span)},
      {{{"M0 104Q104 104 104 0M0 94Q94 94 94 0", std::nullopt, inlay, 2.5}}, all_round({}, span)},
      {{{circle_path(44) + circle_path(53), std::nullopt, inlay, 2.5}}, {{span / 2.0, span / 2.0}}},
      {{{holes, std::nullopt, Paint{0xb58352, 0.5}, 20}}, {{0, 2.5}}},
      {{{holes, std::nullopt, Paint{0x26130a}, 20}}},
  };
  return board;
}

}  // namespace taflhall::drawing
