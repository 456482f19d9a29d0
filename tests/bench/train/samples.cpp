#include "tests/bench/train/samples.hpp"

#include <fstream>

namespace taflhall::bench {

Sample sample_of(const core::Position& position, core::Move best) {
  Sample sample{{}, 0, best, position.board.king(), position.turn, position.hand};
  for (const core::Side side : core::both_sides)
    std::copy_n(position.board.pieces(side).lines().begin(), core::network::width,
                sample.ranks[side].begin());
  return sample;
}

Lesson lesson_of(const Sample& sample, int board_size, unsigned symmetry) {
  const auto seen = [&](core::Square square) {
    if (square == core::Square{}) return square;
    const int file = (symmetry & 1) != 0 ? board_size - 1 - square.file : square.file;
    const int rank = (symmetry & 2) != 0 ? board_size - 1 - square.rank : square.rank;
    return (symmetry & 4) != 0 ? core::square_at(rank, file) : core::square_at(file, rank);
  };
  core::Position position{core::Board(board_size), sample.turn, sample.hand};
  for (const core::Side side : core::both_sides) {
    for (int rank = 0; rank < board_size; ++rank) {
      core::for_each_bit(sample.ranks[side][rank], [&](int file) {
        const core::Square square = core::square_at(file, rank);
        position.board.put(square == sample.king ? core::the_king : soldier_of(side), seen(square));
      });
    }
  }
  return {position, {seen(sample.best.from), seen(sample.best.to)}};
}

std::vector<Sample> read_samples(const std::filesystem::path& file, std::size_t most) {
  if (!exists(file)) return {};
  const std::size_t held = file_size(file) / sizeof(Sample);
  resize_file(file, held * sizeof(Sample));  // in case a round was cut off while it wrote
  std::vector<Sample> samples(std::min(held, most));
  std::ifstream in;
  in.exceptions(std::ios::failbit);
  in.open(file, std::ios::binary);
  in.seekg(static_cast<std::streamoff>((held - samples.size()) * sizeof(Sample)));
  in.read(reinterpret_cast<char*>(samples.data()),
          static_cast<std::streamsize>(samples.size() * sizeof(Sample)));
  return samples;
}

void append_samples(const std::filesystem::path& file, const std::vector<Sample>& samples) {
  std::ofstream out;
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out.open(file, std::ios::binary | std::ios::app);
  out.write(reinterpret_cast<const char*>(samples.data()),
            static_cast<std::streamsize>(samples.size() * sizeof(Sample)));
}

}  // namespace taflhall::bench
